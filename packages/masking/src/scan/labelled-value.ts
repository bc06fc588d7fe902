import type { Field } from "../fields/field-rules.ts";
import type { Span } from "../span.ts";

/** How a value without quotes is set off from what follows it. */
export type Layout = "line" | "sentence" | "query";

/** A quote, which may be an escaped one. */
const OPENING_QUOTE = /^\\*["'`]/;

/** What ends a line's value: a comment, or the next label. */
const LINE_VALUE_END = / #|[,;|] +\p{L}[\p{L} _]{0,30}: /u;

const WORD = /^[^\s"',;{[]+/;
const NUMBER = /^[+(]?\d[\d ().-]{3,24}\d/;
const CAPITALISED_WORDS = /^[\p{Lu}\p{Lo}][\p{L}\p{M}'’-]{0,30}(?: \p{Lu}[\p{L}\p{M}'’.-]{0,30}){0,3}/u;
const UP_TO_REMARK = /^[^<(]+/;
const CLAUSE = /^[^\r\n"{[]{1,200}/;
const QUERY_VALUE = /^[^\s&;#"'<>]+/;

/** A password in `DB_PASSWORD=ab#cd;1` goes on where a query's value would end, but not into a connection string's `;Encrypt=`. */
const SETTING_VALUE = /^[^\s&"'<>]+?(?=[\s&"'<>]|;[A-Z][A-Za-z ]{2,30}=|$)/;

/** A value with a digit, in up to six groups: `F4820917`, `AB 12 34 56 C`, `17 March 1984`. */
const CODE = /^(?=.{0,12}\d)[\p{L}\d][\p{L}\d./-]*(?:,? (?:[\p{Lu}\d][\p{L}\d./-]*)){0,5}(?<![./-])/u;

/** What follows `Authorization:` before the secret. */
const SCHEME = /^(?:Bearer|Basic|Token) +/i;

/** What stands after a name in code and settings, and is nobody's data. */
const NOT_DATA = new RegExp(
  [
    String.raw`^(?:null|none|nil|undefined|true|false|yes|no|~|secret|required|optional)[,;.]?$`,
    String.raw`^(?:string|str|bytes|number|int|bool|boolean)\b(?:$|[,;)[]| [|=])`, // a type
    String.raw`^(?:await |new )?[a-z_$][\w$.]*[([]["'\w\s]*(?:[,)\]]|$)`, // a call, or a lookup: env["KEY"]
    String.raw`^(?:this|self|process|props|params|args|config|settings|options|env|req|request|data|user)\.\w+`,
    String.raw`^[a-z$]*(?:[._]+[a-z$]+)+[,;)]+\s*$`, // a variable that ends a line of code: new_password,
    String.raw`^[|>][+\d-]{0,2}$`, // the start of a block in YAML
    String.raw`^(?:\$\{|\$\(|\{(?![\w-]+\}[\w$+/]{3})|<%|%\()`, // a placeholder or an object, but no hash: {SSHA}W6ph
  ].join("|"),
  "i",
);

/**
 * Where the values are in what follows a personal field's name: one in quotes, each of a list in brackets, or else as
 * much as a value of that kind takes. `offset` is where `rest` starts in the text.
 */
export function findLabelledValues(rest: string, offset: number, field: Field, layout: Layout): Span[] {
  const { kind, guard, rule } = field;
  if (kind === undefined) return [];
  const ranges = rest.startsWith("[") ? listItems(rest) : [findValue(rest, kind, layout)];
  const spans: Span[] = [];
  for (const { start, text } of ranges) {
    const value = text.trimEnd();
    if (value === "" || guard?.test(value) === false) continue;
    spans.push({ start: offset + start, end: offset + start + value.length, kind, rule });
  }
  return spans;
}

interface Piece {
  readonly start: number;
  readonly text: string;
}

/** The items of `[a, "b"]`. */
function listItems(rest: string): Piece[] {
  const list = /^[^\]{\r\n]*/.exec(rest)?.[0] ?? "";
  if (list === "[REDACTED") return [];
  return [...list.matchAll(/[^\s[,"'\\][^,"'\\]*/g)].map(({ 0: text, index }) => ({ start: index, text }));
}

function findValue(rest: string, kind: string, layout: Layout): Piece {
  const quote = OPENING_QUOTE.exec(rest)?.[0];
  if (quote !== undefined) return withoutScheme(readQuoted(rest, quote), kind);
  const { start, text } = withoutScheme({ start: 0, text: rest }, kind);
  const value = layout === "line" ? readLineValue(text, kind) : readInlineValue(text, kind, layout);
  const isData = !NOT_DATA.test(value) && !NOT_DATA.test(text);
  return { start, text: isData ? value : "" };
}

/** What lies between the quotes. A line that was cut short has no second one. */
function readQuoted(rest: string, quote: string): Piece {
  let end = rest.indexOf(quote, quote.length);
  while (end !== -1 && rest[end - 1] === "\\") end = rest.indexOf(quote, end + 1);
  return { start: quote.length, text: rest.slice(quote.length, end === -1 ? undefined : end) };
}

function withoutScheme({ start, text }: Piece, kind: string): Piece {
  const length = kind === "SECRET" ? (SCHEME.exec(text)?.[0].length ?? 0) : 0;
  return { start: start + length, text: text.slice(length) };
}

function readLineValue(text: string, kind: string): string {
  const [line = ""] = text.split(LINE_VALUE_END, 1);
  const pattern = kind === "NAME" ? UP_TO_REMARK : findPattern(kind);
  return pattern?.exec(line)?.[0] ?? line;
}

function readInlineValue(text: string, kind: string, layout: Layout): string {
  if (layout === "query" && kind !== "SECRET") return QUERY_VALUE.exec(text)?.[0] ?? "";
  if (layout === "query") return SETTING_VALUE.exec(text)?.[0] ?? "";
  if (kind === "SECRET") return WORD.exec(text)?.[0] ?? "";
  const pattern = kind === "NAME" ? CAPITALISED_WORDS : (findPattern(kind) ?? CLAUSE);
  return pattern.exec(text)?.[0] ?? "";
}

/** The form of a kind's values, if they have one. */
function findPattern(kind: string): RegExp | undefined {
  switch (kind) {
    case "PHONE":
    case "CARD":
    case "SSN":
      return NUMBER;
    case "EMAIL":
    case "IP":
    case "USERNAME":
      return WORD;
    case "IBAN":
    case "ID_NUMBER":
    case "BANK_ACCOUNT":
    case "BIRTH_DATE":
      return CODE;
    default:
      return undefined;
  }
}
