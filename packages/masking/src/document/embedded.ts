import { isJsonText } from "./tree.ts";

/** Where JSON stands among other text: once in all of it, as after an error's status, or on lines of a log or NDJSON. */
export function embeddedJson(text: string): { start: number; end: number }[] {
  const whole = jsonIn(text, 0);
  return whole.length > 0 ? whole : [...text.matchAll(/[^\r\n]+/g)].flatMap((line) => jsonIn(line[0], line.index));
}

function jsonIn(text: string, offset: number): { start: number; end: number }[] {
  const start = text.search(/(?:\[\s{0,20})?\{\s{0,40}"/);
  const end = text.lastIndexOf(text[start] === "[" ? "]" : "}") + 1;
  return start >= 0 && isJsonText(text.slice(start, end)) ? [{ start: offset + start, end: offset + end }] : [];
}
