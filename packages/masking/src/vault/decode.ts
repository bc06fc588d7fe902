import { fromPercentEscapes } from "../words.ts";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** Whether a value, or its token, at this offset begins a word of prose, where nothing is encoded. */
export const standsAlone = (text: string, offset: number) => offset === 0 || /\s/.test(text[offset - 1] ?? "");

/** What a value stands for, if it was cut out of a URL, XML or JSON with their escapes still in it. */
export function decoded(text: string, kind: string): string | undefined {
  if (!/[%&\\+]/.test(text)) return undefined;
  const plain = (kind === "NAME" || kind === "ADDRESS" ? text.replace(/(?<=\S)\+(?=\S)/g, " ") : text).replace(
    /((?:%[\da-f]{2})+)|&(?:#(\d{1,5})|#x([\da-f]{1,4})|(amp|lt|gt|quot|apos));|\\u([\da-f]{4})|\\(["/])/gi,
    (all, bytes?: string, decimal?: string, hex?: string, name?: string, unit?: string, char?: string) => {
      if (bytes) return fromPercentEscapes(bytes);
      if (name ?? char) return char ?? ENTITIES[name ?? ""] ?? all;
      return String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex ?? unit ?? "", 16));
    },
  );
  return plain === text || plain.includes("\ufffd") ? undefined : plain;
}
