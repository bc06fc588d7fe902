import { isObject } from "@yamkit/core/internal";
import type { Serialization, Style } from "../endpoint.ts";
import { isJson } from "../http/media-type.ts";
import { refuse, toJson, toText } from "./text.ts";

/** A name and a value, both ready for the wire. */
export type Pair = readonly [name: string, value: string];

/** How the place that a value goes to escapes text. */
export interface Escapes {
  readonly name: (text: string) => string;
  readonly value: (text: string) => string;
}

/** For headers and multipart fields, which are not percent-encoded. */
export const VERBATIM: Escapes = { name: (text) => text, value: (text) => text };

const DELIMITERS: Partial<Record<Style, string>> = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" };

/** A value as a media type writes it. */
export function inMediaType(value: unknown, contentType: string): string {
  return isJson(contentType) ? toJson(value) : toText(value);
}

/** A form's field as its media type writes it. A string is taken to be in that type already. */
export function fieldText(value: unknown, contentType = "text/plain"): string {
  return typeof value === "string" ? value : inMediaType(value, contentType);
}

/** When an Encoding Object gives any of these, its `contentType` is ignored. */
export function hasStyle({ style, explode, allowReserved }: Serialization): boolean {
  return (style ?? explode ?? allowReserved) !== undefined;
}

/** Writes a value in the `simple`, `label` or `matrix` style of paths and headers (RFC 6570). */
export function toSegment(name: string, value: unknown, rules: Serialization, escapes: Escapes): string {
  const { style, explode = false, contentType } = rules;
  if (contentType !== undefined) return escapes.value(inMediaType(value, contentType));
  if (style === "matrix") {
    const pairs = toPairs(name, value, { explode }, escapes);
    return pairs.map(([key, text]) => (text === "" ? `;${key}` : `;${key}=${text}`)).join("");
  }
  const prefix = style === "label" ? "." : "";
  if (!explode || style === "tabDelimited") return prefix + joinItems(name, value, style, escapes);
  const pairs = toPairs(name, value, { explode }, escapes);
  const items = pairs.map(([key, text]) => (isObject(value) ? `${key}=${text}` : text));
  return prefix + items.join(style === "label" ? "." : ",");
}

/** Writes a value in a style of queries, cookies and forms. */
export function toPairs(name: string, value: unknown, rules: Serialization, escapes: Escapes): Pair[] {
  const { style = "form", explode = style === "form" || style === "cookie", contentType } = rules;
  const pair = (key: string, item: unknown): Pair => [escapes.name(key), escapes.value(toText(item))];
  if (contentType !== undefined) return [pair(name, inMediaType(value, contentType))];
  if (style === "deepObject") return flattenWithBrackets(name, value).map(([key, item]) => pair(key, item));
  if (typeof value !== "object" || value === null) return [pair(name, value)];
  if (!explode) {
    const isEmpty = Object.keys(value).length === 0;
    return isEmpty ? [] : [[escapes.name(name), joinItems(name, value, style, escapes)]];
  }
  const members: [string, unknown][] = Array.isArray(value) ? [[name, value]] : Object.entries(value);
  return members.flatMap(([key, member]) => [member].flat().map((item) => pair(key, item)));
}

/** Items, or keys and values in turn, between the style's delimiters. */
function joinItems(name: string, value: unknown, style: Style | undefined, escapes: Escapes): string {
  if (typeof value !== "object" || value === null) return escapes.value(toText(value));
  const items = (Array.isArray(value) ? value : Object.entries(value).flat()).map(toText);
  const delimiter = style && DELIMITERS[style];
  if (delimiter === undefined) return items.map(escapes.value).join(",");
  // These delimiters are themselves percent-encoded, so the server could not tell one inside an item apart.
  if (items.some((item) => item.includes(delimiter)))
    refuse(name, `has an item with ${JSON.stringify(delimiter)} in it, which separates its items`);
  return escapes.value(items.join(delimiter));
}

/** `items[0][price]`. OpenAPI defines one level; deeper ones and indexes are as Stripe, PHP and `qs` read them. */
function flattenWithBrackets(name: string, value: unknown): [string, unknown][] {
  if (typeof value !== "object" || value === null) return [[name, value]];
  // An empty value is how Stripe spells an empty list.
  if (Array.isArray(value) && value.length === 0) return [[name, ""]];
  return Object.entries(value).flatMap(([key, member]) => {
    if (/[[\]]/.test(key)) refuse(name, "has a key with a square bracket in it, which would be read as nesting");
    return flattenWithBrackets(`${name}[${key}]`, member);
  });
}
