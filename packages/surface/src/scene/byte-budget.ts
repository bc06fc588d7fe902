/** Room for an ellipsis and a line break, and for the mark that replaces a character which was cut in two. */
const CUT_MARGIN_BYTES = 8;

/** The first lines that fit a number of bytes. A line is made only when its turn comes. A first line that is too long is cut. */
export function takeWithinBytes<Item>(
  items: readonly Item[],
  maxBytes: number,
  format: (item: Item) => string,
): string[] {
  const lines: string[] = [];
  let bytesLeft = maxBytes;
  for (const item of items) {
    const line = format(item);
    const size = Buffer.byteLength(line) + 1;
    if (size > bytesLeft) return lines.length > 0 ? lines : [cut(line, maxBytes)];
    bytesLeft -= size;
    lines.push(line);
  }
  return lines;
}

function cut(line: string, maxBytes: number): string {
  return `${Buffer.from(line).toString("utf8", 0, Math.max(0, maxBytes - CUT_MARGIN_BYTES))}…`;
}
