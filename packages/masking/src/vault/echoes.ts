import type { Span } from "../span.ts";
import type { VaultEntry } from "./vault.ts";

/** Three to forty letters, digits, spaces and hyphens. Longer values are remembered anyway, and shorter ones could be anything. */
const ECHOED = /^[\p{L}\d][\p{L}\d -]{1,38}[\p{L}\d]$/u;

/** Bounds the size of the pattern that is made from them. */
const MAX_VALUES = 200;

/** Finds the short values that a request held, such as a postcode, where its answer repeats them. */
export function echoFinder(sent: readonly VaultEntry[]): ((text: string) => Span[]) | undefined {
  const entries = sent.filter(({ text }) => ECHOED.test(text)).slice(0, MAX_VALUES);
  if (entries.length === 0) return undefined;
  // Each value is a group of its own, as a whole word, and its spaces may be URL-encoded.
  const groups = entries.map(({ text }) => `(${text.replaceAll(" ", "(?: |\\+|%20)")})`);
  const pattern = new RegExp(`(?<![\\p{L}\\d_])(?:${groups.join("|")})(?![\\p{L}\\d_])`, "giu");
  return (text) => {
    const spans: Span[] = [];
    for (const match of text.matchAll(pattern)) {
      const entry = entries[match.slice(1).findIndex(Boolean)];
      if (entry)
        spans.push({
          start: match.index,
          end: match.index + match[0].length,
          kind: entry.kind,
          rule: "the request held it",
        });
    }
    return spans;
  };
}
