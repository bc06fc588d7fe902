import { stripVTControlCharacters } from "node:util";
import type { IMarker, Terminal } from "@xterm/headless";

/** Room for a title, a header and some rows. */
const OPENING_LENGTH = 8000;

/** Each key that is typed begins an output, and only the latest are followed. */
const MAX_OUTPUTS = 100;

interface Output {
  /** Where it began. The terminal disposes of this when it drops that row. */
  readonly marker: IMarker | undefined;
  opening: string;
}

/** Keeps how each output began. Masking needs the header of a file that is longer than the scrollback. */
export class Openings {
  readonly #terminal: Terminal;
  #outputs: Output[] = [];

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    this.beginOutput();
  }

  /** Notes that what comes next answers new input. */
  beginOutput(): void {
    // A full-screen program has no scrollback.
    if (this.#terminal.buffer.active.type !== "normal") return;
    const lost = this.#findLatestLost();
    const held = this.#outputs.filter(({ marker }) => marker && !marker.isDisposed);
    for (const { marker } of held.slice(0, -MAX_OUTPUTS)) marker?.dispose();
    const next = { marker: this.#terminal.registerMarker(), opening: "" };
    this.#outputs = [...(lost ? [lost] : []), ...held.slice(-MAX_OUTPUTS), next];
  }

  addOutput(data: string): void {
    const output = this.#outputs.at(-1);
    if (output && output.opening.length < OPENING_LENGTH) output.opening += data;
  }

  /** The terminal's text, after the first lines of the output that the scrollback begins in the middle of. */
  restore(text: string, hasOverflowed: boolean): string {
    const lost = hasOverflowed ? this.#findLatestLost() : undefined;
    if (!lost) return text;
    const lines = stripVTControlCharacters(lost.opening.slice(0, OPENING_LENGTH)).split(/[\r\n]+/);
    // The last line may be cut short.
    return [...lines.slice(0, -1), text].join("\n");
  }

  #findLatestLost(): Output | undefined {
    return this.#outputs.findLast(({ marker }) => marker?.isDisposed);
  }
}
