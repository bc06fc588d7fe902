import type { Reach } from "../src/adapters/browser/page-api.ts";

/** Keeps the texts of one walk within its reach. */
export class TextBudget {
  /** How many texts have been shortened. */
  cuts = 0;
  readonly #reach: Reach;
  #characters = 0;

  constructor(reach: Reach) {
    this.#reach = reach;
  }

  get isSpent(): boolean {
    return this.#characters > this.#reach.maxCharacters;
  }

  /** Shortens a text, and counts it toward the tree's limit. */
  take(text: string): string {
    const kept = this.shorten(text);
    this.#characters += kept.length;
    return kept;
  }

  shorten(text: string): string {
    const { maxTextLength } = this.#reach;
    if (text.length <= maxTextLength) return text;
    this.cuts++;
    return text.slice(0, maxTextLength);
  }
}
