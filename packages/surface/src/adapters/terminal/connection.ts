import { setTimeout as sleep } from "node:timers/promises";
import { SerializeAddon } from "@xterm/addon-serialize";
import xterm from "@xterm/headless";
import {
  type LiveFrame,
  type RawInput,
  type SurfaceAction,
  type SurfaceConnection,
  type SurfaceContext,
  SurfaceError,
  type SurfaceView,
} from "@yamkit/core";
import { type IPty, spawn } from "node-pty";
import { isAlive, isBusy } from "../../broker/processes.ts";
import { parseSize } from "../size.ts";
import { holdOpen, readsUnseenLine } from "./device.ts";
import { bytesOfChord } from "./keys.ts";
import { allText, promptOf, screenOf } from "./screen.ts";

const SIZE = { cols: 100, rows: 30 };
const SCROLLBACK_LINES = 5000;

/** The parameter of xterm's "Erase in Display" that wipes the scrollback. */
const ERASE_SCROLLBACK = 3;

/** The program is paused while the emulator is this far behind. */
const MAX_CHARACTERS_WAITING = 100_000;

const MAX_LINES_TYPED_APART = 8;
const QUIET_MS = 60;
const NO_ANSWER_MS = 300;
const LONGEST_SETTLING_MS = 2000;

/** For programs that draw their own dots, and so leave no mark on the terminal's settings. */
const PASSWORD_PROMPT = /\b(?:pass(?:word|phrase|code)|pin|secret|token)\b[^\n]{0,80}[:?›»][\s*•]*$/i;

/** A program, and the emulator that draws its output. */
export class TerminalConnection implements SurfaceConnection {
  readonly actions = ["type", "fill", "press", "resize"];
  readonly #name: string;
  readonly #context: SurfaceContext;
  readonly #pty: IPty;
  readonly #terminal = new xterm.Terminal({ ...SIZE, scrollback: SCROLLBACK_LINES, allowProposedApi: true });
  readonly #serializer = new SerializeAddon();
  readonly #watchers = new Set<(frame: LiveFrame) => void>();
  #title: string | undefined;
  #exitCode: number | undefined;
  /** Whether the scrollback has filled up, after which each new line pushes the oldest out. */
  #hasOverflowed = false;
  #waiting = 0;
  #outputAt = 0;
  /** What has been typed at the password prompt that is open. */
  #password = "";

  constructor(name: string, file: string, args: string[], context: SurfaceContext) {
    this.#name = name;
    this.#context = context;
    this.#pty = spawn(file, args, { ...SIZE, name: "xterm-256color", cwd: context.cwd, env: context.env });
    context.own(this.#pty.pid);
    holdOpen(this.#pty);
    this.#terminal.loadAddon(this.#serializer);
    this.#terminal.onTitleChange((title) => (this.#title = title));
    this.#watchForWipes();
    // A program that asks where the cursor is waits until it is told.
    this.#terminal.onData((reply) => this.#exitCode === undefined && this.#pty.write(reply));
    this.#pty.onData((data) => this.#draw(data));
    this.#pty.onExit(({ exitCode, signal }) =>
      this.#terminal.write("", () => {
        this.#exitCode = signal ? 128 + signal : exitCode;
        context.emit({ kind: "exit", text: `code ${this.#exitCode}` });
      }),
    );
  }

  started(): Promise<void> {
    return this.#settle();
  }

  observe(): Promise<SurfaceView> {
    const { active } = this.#terminal.buffer;
    return Promise.resolve({
      title: this.#title,
      origin: this.#name,
      exitCode: this.#exitCode,
      notes: active.baseY > 0 ? ["Earlier lines have scrolled off. surface_read text has them."] : [],
      unread: this.#hasOverflowed
        ? `The scrollback holds ${SCROLLBACK_LINES} lines, and earlier ones are lost. Send long output to a file.`
        : undefined,
      elements: screenOf(active, this.#exitCode === undefined),
    });
  }

  text(): Promise<string> {
    // A full-screen program draws on a buffer of its own, and the scrollback waits behind that.
    const { normal, active } = this.#terminal.buffer;
    const buffers = active.type === "normal" ? [normal] : [normal, active];
    return Promise.resolve(buffers.map(allText).filter(Boolean).join("\n"));
  }

  async act({ name, element, value = "" }: SurfaceAction): Promise<void> {
    if (element !== undefined)
      throw new SurfaceError("INVALID_ARGUMENT", `In a terminal, ${name} takes no ref: keys go where the cursor is.`);
    if (this.#exitCode !== undefined)
      throw new SurfaceError("NOT_ACTIONABLE", `The program has ended, with exit code ${this.#exitCode}.`);
    if (name === "resize") {
      const [columns, rows] = parseSize(value, 5, 500, "120x40");
      this.#pty.resize(columns, rows);
      this.#terminal.resize(columns, rows);
      this.#noteOverflow();
      for (const send of this.#watchers) send(this.#wholeScreen());
    } else {
      const lines = name === "press" ? [this.#bytesOf(value)] : value.replace(/\r?\n/g, "\r").split(/(?<=\r)/);
      // A line may bring up a password prompt, which the next must wait for.
      for (const line of lines.splice(0, Math.min(lines.length - 1, MAX_LINES_TYPED_APART))) {
        await this.#type(line);
        await this.#settle();
      }
      await this.#type(lines.join(""));
    }
    await this.#settle();
  }

  watch(send: (frame: LiveFrame) => void, signal: AbortSignal): Promise<void> {
    send(this.#wholeScreen());
    this.#watchers.add(send);
    signal.addEventListener("abort", () => this.#watchers.delete(send));
    return Promise.resolve();
  }

  async input(input: RawInput): Promise<void> {
    if (this.#exitCode !== undefined) return;
    if (input.kind === "text") await this.#type(input.text);
    if (input.kind === "key") await this.#type(this.#bytesOf(input.key));
  }

  /** The hang-up lets a program put its files in order before the session kills what is left. */
  async close(): Promise<void> {
    if (this.#exitCode === undefined) this.#pty.kill();
    for (let waited = 0; this.#exitCode === undefined && waited < 500; waited += 10) await sleep(10);
    this.#terminal.dispose();
  }

  #draw(data: string): void {
    this.#waiting += data.length;
    if (this.#waiting > MAX_CHARACTERS_WAITING) this.#pty.pause();
    this.#terminal.write(data, () => {
      this.#noteOverflow();
      this.#outputAt = Date.now();
      this.#waiting -= data.length;
      if (this.#waiting === 0) this.#pty.resume();
      for (const send of this.#watchers) send({ kind: "terminal", data });
    });
  }

  /** `clear` and `reset` wipe the scrollback, and what it had lost no longer matters. `false` lets xterm handle them too. */
  #watchForWipes(): void {
    const { parser } = this.#terminal;
    parser.registerCsiHandler({ final: "J" }, ([mode]) => {
      if (mode === ERASE_SCROLLBACK) this.#hasOverflowed = false;
      return false;
    });
    parser.registerEscHandler({ final: "c" }, () => {
      this.#hasOverflowed = false;
      return false;
    });
  }

  #noteOverflow(): void {
    this.#hasOverflowed ||= this.#terminal.buffer.normal.baseY >= SCROLLBACK_LINES;
  }

  #bytesOf(chord: string): string {
    return bytesOfChord(chord, this.#terminal.modes.applicationCursorKeysMode);
  }

  async #type(text: string): Promise<void> {
    const [typed = "", ...rest] = text.split(/\p{Cc}/u);
    if (typed !== "" && (this.#password !== "" || (await this.#isAtPasswordPrompt()))) {
      this.#password += typed;
      for (const secret of new Set([typed, this.#password])) this.#context.hide(secret, "typed");
    }
    // What is left after Backspace was forgotten as a mere beginning.
    if (text === "\x7f") this.#context.hide((this.#password = this.#password.slice(0, -1)), "typed");
    else if (rest.length > 0) this.#password = "";
    if (this.#exitCode === undefined) this.#pty.write(text);
  }

  async #isAtPasswordPrompt(): Promise<boolean> {
    if (PASSWORD_PROMPT.test(promptOf(this.#terminal.buffer.active))) return true;
    return readsUnseenLine(this.#pty);
  }

  /** Waits until the output has paused and the program is waiting too, but never for long. */
  async #settle(): Promise<void> {
    const start = Date.now();
    let busyAt = 0;
    while (this.#exitCode === undefined && Date.now() - start < LONGEST_SETTLING_MS) {
      await sleep(15);
      if (this.#waiting > 0 || isBusy(this.#pty.pid)) busyAt = Date.now();
      const patience = this.#outputAt >= start ? QUIET_MS : NO_ANSWER_MS;
      // A program that has gone is reported a moment later.
      if (Date.now() - Math.max(start, busyAt, this.#outputAt) >= patience && isAlive(this.#pty.pid)) return;
    }
  }

  #wholeScreen(): LiveFrame {
    const { cols, rows } = this.#terminal;
    return { kind: "terminal", data: this.#serializer.serialize({ scrollback: 500 }), size: { columns: cols, rows } };
  }
}
