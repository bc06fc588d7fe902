import type { Span } from "../span.ts";
import type { VaultEntry } from "./vault.ts";

/** Longer values are remembered anyway, and shorter ones could be anything. */
const ECHOED = /^[\p{L}\d][\p{L}\d -]{1,38}[\p{L}\d]$/u;
const MAX_VALUES = 200;

/** Finds the short values that a request held, such as a postcode, where its answer repeats them. */
export function echoFinder(sent: readonly VaultEntry[]): ((text: string) => Span[]) | undefined {
  const entries = sent.filter(({ text }) => ECHOED.test(text)).slice(0, MAX_VALUES);
  if (entries.length === 0) return undefined;
  const values = entries.map(({ text }) => `(${text.replaceAll(" ", "(?: |\\+|%20)")})`);
  const pattern = new RegExp(`(?<![\\p{L}\\d_])(?:${values.join("|")})(?![\\p{L}\\d_])`, "giu");
  return (text) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const entry = entries[match.slice(1).findIndex(Boolean)];
      return entry ? { start: match.index, end: match.index + match[0].length, kind: entry.kind } : [];
    });
}
