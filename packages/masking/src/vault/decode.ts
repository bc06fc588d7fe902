import { decodeXML } from "entities/decode";
import { decodeByteEscapes, decodeJsonEscape } from "../text/escapes.ts";

/** The escapes are found in one pass, so that what one of them spells is never decoded again. */
const ESCAPE = new RegExp(
  [
    String.raw`(?:%[\da-fA-F]{2})+`, // in a URL: %C3%A9
    String.raw`&#?\w+;`, // in XML: &amp; or &#233;
    String.raw`\\u[\da-fA-F]{4}`, // in JSON, by number: \u00e9
    String.raw`\\["/]`, // in JSON, a quote or a slash: \/
  ].join("|"),
  "g",
);

/** The plus in `Ann+Lee`, which a form sends for a space. In an email address or a phone number it is itself. */
const PLUS_FOR_SPACE = /(?<=\S)\+(?=\S)/g;

/** Whether a value, or its token, at this offset begins a word of prose, where nothing is encoded. */
export function standsAlone(text: string, offset: number): boolean {
  return offset === 0 || /\s/.test(text[offset - 1] ?? "");
}

/** What a value stands for, if it was cut out of a URL, XML or JSON with their escapes still in it. */
export function decodeValue(text: string, kind: string): string | undefined {
  if (!/[%&\\+]/.test(text)) return undefined;
  const spaced = kind === "NAME" || kind === "ADDRESS" ? text.replace(PLUS_FOR_SPACE, " ") : text;
  const plain = spaced.replace(ESCAPE, decodeEscape);
  return plain === text || plain.includes("\ufffd") ? undefined : plain;
}

function decodeEscape(escape: string): string {
  if (escape.startsWith("%")) return decodeByteEscapes(escape);
  return escape.startsWith("&") ? decodeXML(escape) : decodeJsonEscape(escape);
}
