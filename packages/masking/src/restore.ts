import { toTypedValue } from "./formats/value.ts";
import type { FoundToken } from "./masker.ts";
import type { MaskingProfile } from "./profile/masking-profile.ts";
import type { Edit, Editor, Leaf } from "./rewrite/editor.ts";
import { rewriteValue } from "./rewrite/rewrite.ts";
import { Scanner, SKIPPED } from "./scan/scanner.ts";
import { finish } from "./steps.ts";
import { escapeForJson } from "./text/escapes.ts";
import { standsAlone } from "./vault/decode.ts";
import { findEncodedTokens } from "./vault/encoded-tokens.ts";
import { parseToken, type TokenSyntax } from "./vault/tokens.ts";
import type { Vault, VaultEntry } from "./vault/vault.ts";

/** What restoring needs of a masker. */
export interface Restoring {
  readonly profile: MaskingProfile;
  readonly vault: Vault;
  readonly syntax: TokenSyntax;
}

/** Puts values back for their tokens, in one pass, so that a restored value is never read as a token. */
export function restoreValue(value: unknown, { profile, vault, syntax }: Restoring): unknown {
  const edit = ({ text, place, depth }: Leaf): Edit[] => {
    const edits: Edit[] = [];
    for (const { start, end, token, kind } of syntax.find(text)) {
      const entry = encodeForPlace(text, start, vault.get(token));
      if (!entry) continue;
      // A number comes back as a number, so in JSON text the quotes around its token go too.
      const isNumber = entry.type !== "string" && place === "value" && end - start === text.length;
      const quoteLength = isNumber && depth > 0 ? 1 : 0;
      const write = () => (entry.spelling?.depth === depth ? entry.spelling.text : escapeForJson(entry.text, depth));
      edits.push({ start: start - quoteLength, end: end + quoteLength, kind, write });
    }
    return edits;
  };
  const toNumber = (text: string) => {
    const [match] = syntax.find(text);
    const entry = match && match.end - match.start === text.length && encodeForPlace(text, 0, vault.get(match.token));
    return entry && entry.type !== "string" ? toTypedValue(entry) : undefined;
  };
  return rewriteTokens(value, profile, edit, toNumber);
}

/** The tokens in a value, each once: those that `restoreValue` would replace, and those that it would miss. */
export function listTokens(value: unknown, { profile, vault, syntax }: Restoring): FoundToken[] {
  const tokens = new Map<string, FoundToken>();
  const rest: string[] = [];
  rewriteTokens(value, profile, ({ text }) => {
    const matches = syntax.find(text);
    let offset = 0;
    for (const { start, end, token, kind } of matches) {
      tokens.set(token, { token, kind, isKnown: vault.get(token) !== undefined });
      rest.push(text.slice(offset, start));
      offset = end;
    }
    rest.push(text.slice(offset));
    return matches.map(({ start, end, kind }) => ({ start, end, kind, write: () => "" }));
  });
  for (const found of findEncodedTokens(rest.join("\n"), syntax)) {
    const isKnown = vault.get(found.token) !== undefined;
    // Without a tag, it could be anyone's text.
    if (isKnown || parseToken(found.token)?.tag !== undefined) tokens.set(found.token, { ...found, isKnown });
  }
  return [...tokens.values()];
}

function rewriteTokens(
  value: unknown,
  profile: MaskingProfile,
  edit: Editor["edit"],
  toWhole?: (text: string) => unknown,
): unknown {
  const layers = finish(new Scanner(profile).scanValue(value, SKIPPED));
  return finish(rewriteValue(layers, { edit, direction: "restore" }, toWhole));
}

/** Restores text as it comes. Only what may yet turn out to be a token is held back. */
export function restoringStream(vault: Vault, syntax: TokenSyntax): TransformStream<string, string> {
  let text = "";
  // Where the part of `text` that has not gone out starts.
  let from = 0;
  const release = (until: number, controller: TransformStreamDefaultController<string>) => {
    const tokens = syntax.find(text, from);
    // A token is never cut in two.
    const end = tokens.find((token) => token.start < until && until < token.end)?.end ?? until;
    let restored = "";
    let offset = from;
    for (const token of tokens) {
      const entry = token.start < end ? encodeForPlace(text, token.start, vault.get(token.token)) : undefined;
      if (!entry) continue;
      restored += text.slice(offset, token.start) + entry.text;
      offset = token.end;
    }
    restored += text.slice(offset, end);
    if (restored !== "") controller.enqueue(restored);
    if (end === 0) return;
    // One character of what has gone out is kept, since it decides whether a word starts after it.
    text = text.slice(end - 1);
    from = 1;
  };
  return new TransformStream({
    transform(chunk, controller) {
      text += chunk;
      release(syntax.unfinishedFrom(text, from), controller);
    },
    flush: (controller) => release(text.length, controller),
  });
}

/** An entry, in the encoding that suits the place of its token. */
function encodeForPlace(text: string, start: number, entry: VaultEntry | undefined): VaultEntry | undefined {
  if (!entry) return undefined;
  const value = entry.plain ?? entry.text;
  const spelled = (written: string) => ({ ...entry, text: written, type: "string" as const, spelling: undefined });
  // `%3CNAME_1%3E` is in a URL. The buffer replaces half a surrogate pair, which could not be encoded.
  if (text[start] === "%") return spelled(encodeURIComponent(Buffer.from(value).toString()));
  return entry.plain !== undefined && standsAlone(text, start) ? spelled(value) : entry;
}
