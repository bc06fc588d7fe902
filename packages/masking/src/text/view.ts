/** A place where a view differs from its source. */
interface Change {
  readonly start: number;
  readonly end: number;
  readonly sourceStart: number;
  readonly sourceEnd: number;
}

/** A text with some parts replaced, which knows where each of its characters came from. */
export class View {
  readonly text: string;
  readonly #changes: readonly Change[];

  /** Replaces each match of a global pattern. It gives nothing if that changes nothing. */
  static create(source: string, pattern: RegExp, replace: (match: string) => string): View | undefined {
    const changes: Change[] = [];
    let text = "";
    let sourceEnd = 0;
    for (const { 0: match, index: sourceStart } of source.matchAll(pattern)) {
      const replacement = replace(match);
      if (replacement === match) continue;
      text += source.slice(sourceEnd, sourceStart) + replacement;
      sourceEnd = sourceStart + match.length;
      changes.push({ start: text.length - replacement.length, end: text.length, sourceStart, sourceEnd });
    }
    return changes.length > 0 ? new View(text + source.slice(sourceEnd), changes) : undefined;
  }

  private constructor(text: string, changes: readonly Change[]) {
    this.text = text;
    this.#changes = changes;
  }

  /** A range of the view as a range of the source. It takes in the whole of any escape that it touches. */
  toSource<Range extends { readonly start: number; readonly end: number }>(range: Range): Range {
    return { ...range, start: this.#locate(range.start).start, end: this.#locate(range.end - 1).end };
  }

  /** Where the source spells the character at an offset. */
  #locate(offset: number): { start: number; end: number } {
    const change = this.#findLastChangeUpTo(offset);
    if (change && offset < change.end) return { start: change.sourceStart, end: change.sourceEnd };
    const start = change ? change.sourceEnd + offset - change.end : offset;
    return { start, end: start + 1 };
  }

  #findLastChangeUpTo(offset: number): Change | undefined {
    let low = 0;
    let high = this.#changes.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#changes[middle]?.start ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return this.#changes[low - 1];
  }
}
