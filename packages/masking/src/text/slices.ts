import type { Steps } from "../steps.ts";

/** A long text is handled in slices of about this length, with a chance to pause after each. */
export const SLICE_LENGTH = 32_768;

/** Where to cut, best first. No token and no remembered value goes on across the first two. */
const SEPARATORS = ["\n", '"', ". ", " ", ","];

/** How far past the wanted place a separator is looked for. */
const SEPARATOR_REACH = 8192;

/** A place to cut a text, at or a little after an offset. */
export function findCut(text: string, offset: number): number {
  if (offset + SEPARATOR_REACH >= text.length) return text.length;
  const nearby = text.slice(offset, offset + SEPARATOR_REACH);
  for (const separator of SEPARATORS) {
    const index = nearby.indexOf(separator);
    if (index >= 0) return offset + index + separator.length;
  }
  return offset + SEPARATOR_REACH;
}

/** A search through this many characters takes a few milliseconds. */
const SEARCH_LENGTH = 500_000;

/** Where a global pattern next matches. Its matches must be shorter than a slice. */
export function* search(text: string, pattern: RegExp, from = 0): Steps<number | undefined> {
  for (let start = from; ; start += SEARCH_LENGTH) {
    const end = start + SEARCH_LENGTH + SLICE_LENGTH;
    pattern.lastIndex = start;
    const match = pattern.exec(end < text.length ? text.slice(0, end) : text);
    if (match || end >= text.length) return match?.index;
    yield;
  }
}

/** A slice of a string keeps the whole of it alive, and the whole may be a reply of many megabytes. This copy does not. */
export function copyText(text: string): string {
  return ` ${text}`.slice(1);
}
