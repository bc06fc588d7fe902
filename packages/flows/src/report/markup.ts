import escapeHtml from "escape-html";

/** XML 1.0 has no way at all to write these. */
const UNWRITABLE = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** HTML or XML in which all text has been escaped. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Hole = Markup | string | number | false | undefined | readonly Hole[];

function toSource(hole: Hole): string {
  if (hole instanceof Markup) return hole.source;
  if (typeof hole === "object") return hole.map(toSource).join("");
  return hole === false || hole === undefined ? "" : escapeHtml(String(hole).replace(UNWRITABLE, "\ufffd"));
}

/** A template whose holes are escaped, unless they are markup themselves. */
export function markup(literals: TemplateStringsArray, ...holes: Hole[]): Markup {
  return new Markup(literals.map((literal, index) => literal + toSource(holes[index])).join(""));
}
