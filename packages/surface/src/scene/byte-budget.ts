/** The first lines that fit a number of bytes. A line is made only when its turn comes. A first line that is too long is cut. */
export function takeWithinBytes<Item>(items: readonly Item[], bytes: number, lineOf: (item: Item) => string): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const line = lineOf(item);
    const size = Buffer.byteLength(line) + 1;
    if (size > bytes) {
      if (lines.length === 0) lines.push(`${Buffer.from(line).toString("utf8", 0, Math.max(0, bytes - 8))}…`);
      break;
    }
    bytes -= size;
    lines.push(line);
  }
  return lines;
}
