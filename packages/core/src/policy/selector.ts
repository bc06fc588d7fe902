import { z } from "zod";
import type { Tool } from "../tool.ts";

const TAG = /^tag:\s*/;

/** A selector as a config spells it. */
export const selectorConfig = z
  .string()
  .trim()
  .min(1)
  .describe('A tool name or operationId, with "*" as a wildcard, or "tag:NAME".');

/** Picks tools by name (`get*`) or by tag (`tag:orders`). */
export class Selector {
  readonly text: string;
  /** The part that is compared with names or tags. */
  readonly pattern: string;
  readonly isTag: boolean;
  readonly #pieces: readonly string[];

  constructor(text: string) {
    this.text = text;
    this.isTag = TAG.test(text);
    this.pattern = text.replace(TAG, "");
    this.#pieces = this.pattern.split("*");
  }

  matches({ name, originalNames = [], tags = [] }: Pick<Tool, "name" | "originalNames" | "tags">): boolean {
    return (this.isTag ? tags : [name, ...originalNames]).some((subject) => this.#fits(subject));
  }

  #fits(subject: string): boolean {
    const [first = "", ...rest] = this.#pieces;
    const last = rest.pop();
    if (last === undefined) return subject === first;
    if (!subject.startsWith(first)) return false;
    let position = first.length;
    for (const piece of rest) {
      const found = subject.indexOf(piece, position);
      if (found === -1) return false;
      position = found + piece.length;
    }
    return subject.length - last.length >= position && subject.endsWith(last);
  }
}
