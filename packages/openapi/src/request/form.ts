import { isObject } from "@yamkit/core/internal";
import type { Serialization } from "../endpoint.ts";
import { isJson } from "../http/media-type.ts";
import { type Escapes, fieldText, hasStyle, type Pair, toPairs } from "./styles.ts";
import { encode, encodeReservedInQuery } from "../http/percent-encoding.ts";
import { refuse } from "./text.ts";

/** The escapes of queries and URL-encoded forms. */
export function queryEscapes({ allowReserved }: Serialization): Escapes {
  return { name: encode, value: allowReserved ? encodeReservedInQuery : encode };
}

/** `a=1&b=2`. */
export function joinPairs(pairs: readonly Pair[], separator = "&"): string {
  return pairs.map(([name, value]) => `${name}=${value}`).join(separator);
}

/** The pairs of a URL-encoded form. A field without a style is written as its media type, and so an object as JSON. */
export function formPairs(argument: string, fields: unknown, encoding?: ReadonlyMap<string, Serialization>): Pair[] {
  if (!isObject(fields)) refuse(argument, "must be an object, since it is sent as a form");
  return Object.entries(fields).flatMap(([name, value]) => {
    const rules = encoding?.get(name) ?? {};
    if (value === undefined) return [];
    const isSpread = hasStyle(rules) || (Array.isArray(value) && !isJson(rules.contentType ?? ""));
    const content = isSpread ? value : fieldText(value, rules.contentType);
    return toPairs(name, content, { ...rules, contentType: undefined }, queryEscapes(rules));
  });
}
