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
