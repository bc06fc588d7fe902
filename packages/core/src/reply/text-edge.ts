import type { Range } from "./field-path.ts";

/** A token of masking: `<NAME_12>` or `<NAME_12_k3x9>`. */
const TOKEN = /^<\w+_\d+(?:_\w+)?>/;

/** How far to look on either side of an edge for the ends of a token. */
export const MAX_TOKEN_LENGTH = 100;

const SURROGATE_PAIR = /^[\ud800-\udbff][\udc00-\udfff]$/;

/** The start of base64 in either alphabet, perhaps in lines or in a `data:` URL. The group is the base64 itself. */
const BASE64 = /^(?:data:[^,]{0,200};base64,)?([\w+/\r\n-]{16}[\w+/\r\n-]*)$/;
const BASE64_GROUP_LENGTH = 4;
const MAX_GROUPS_GIVEN_UP = 40;

/** A text that may end within a token: `…<NAME_1`. */
const UNFINISHED_TOKEN = /<\w*$/;

/** The nearest place at or before an offset that splits neither a token nor a surrogate pair. */
export function findEdge(text: string, offset: number): number {
  if (offset <= 0) return 0;
  if (offset >= text.length) return text.length;
  if (SURROGATE_PAIR.test(text.slice(offset - 1, offset + 1))) return offset - 1;
  const before = text.slice(Math.max(0, offset - MAX_TOKEN_LENGTH), offset);
  if (!before.includes("<")) return offset;
  const start = offset - before.length + before.lastIndexOf("<");
  const [token = ""] = TOKEN.exec(text.slice(start, start + MAX_TOKEN_LENGTH)) ?? [];
  return start + token.length > offset ? start : offset;
}

/** A range of a text. Both its edges move back in the same way, so ranges that touch still give everything once. */
export function takeRange(text: string, { from, to }: Range): string {
  return text.slice(findEdge(text, from), findEdge(text, to));
}

/** The beginning of a text, up to a length. Base64 ends on a whole group, so that each part decodes on its own. */
export function takeBeginning(text: string, length: number): string {
  const beginning = text.slice(0, findEdge(text, length));
  const base64 = BASE64.exec(beginning)?.[1];
  if (base64 === undefined) return beginning;
  let end = beginning.length;
  for (let surplus = countSurplus(base64.replace(/\s/g, "")); surplus > 0; end--) {
    if (/\S/.test(beginning.charAt(end - 1))) surplus--;
  }
  return beginning.slice(0, end);
}

/** How many characters base64 must lose to end on a whole group, and outside any token in the text that it holds. */
function countSurplus(base64: string): number {
  const groupsEnd = base64.length - (base64.length % BASE64_GROUP_LENGTH);
  const start = Math.max(0, groupsEnd - MAX_GROUPS_GIVEN_UP * BASE64_GROUP_LENGTH);
  for (let end = groupsEnd; end > start; end -= BASE64_GROUP_LENGTH) {
    const held = Buffer.from(base64.slice(start, end), "base64").toString("latin1");
    if (!UNFINISHED_TOKEN.test(held)) return base64.length - end;
  }
  return base64.length - groupsEnd;
}

/** Shortens text from a reply for a note, and splits no token. */
export function abridge(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, findEdge(text, length))}…` : text;
}
