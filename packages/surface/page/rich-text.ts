// The text of an editable element.

/** A line for each block. `innerText` would put an empty line between paragraphs, and several for `<p><br></p>`. */
export function readRichText(root: Element): string {
  const lines: string[] = [];
  let line = "";
  const endLine = () => {
    lines.push(line);
    line = "";
  };
  const visit = (node: Node): void => {
    if (node instanceof Text) line += readDrawnText(node, line === "");
    if (!(node instanceof Element)) return;
    if (node.localName === "br") return endLine();
    const { display } = getComputedStyle(node);
    if (display === "none") return;
    const isBlock = !/^(?:inline|contents|table-cell)/.test(display);
    if (line !== "" && isBlock) endLine();
    if (line !== "" && display === "table-cell") line += "\t";
    node.childNodes.forEach(visit);
    if (line !== "" && isBlock) endLine();
  };
  visit(root);
  if (line !== "") endLine();
  // Browsers keep a run of typed spaces as no-break spaces, and editors hold an empty line open with an invisible mark.
  return lines.join("\n").replaceAll("\u00a0", " ").replaceAll("\ufeff", "");
}

function readDrawnText({ data, parentElement }: Text, startsLine: boolean): string {
  const keepsSpaces = parentElement && /pre|break-spaces/.test(getComputedStyle(parentElement).whiteSpace);
  if (keepsSpaces) return data;
  const collapsed = data.replace(/[ \t\r\n]+/g, " ");
  return startsLine ? collapsed.replace(/^ /, "") : collapsed;
}
