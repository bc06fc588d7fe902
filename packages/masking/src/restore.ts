import { applyEdits, type Edit, type EditsOfText, editsOf, escaped } from "./document/edits.ts";
import { treeOf, typed, valueOf } from "./document/tree.ts";
import { standsAlone } from "./vault/decode.ts";
import type { TokenSyntax } from "./vault/tokens.ts";
import type { Vault, VaultEntry } from "./vault/vault.ts";

/** Puts values back for their tokens, in one pass, so that a restored value is never read as a token. */
export function restoreValue(value: unknown, vault: Vault, syntax: TokenSyntax): unknown {
  const findEdits: EditsOfText<VaultEntry> = ({ text }, depth, isKey) => {
    const edits: Edit<VaultEntry>[] = [];
    for (const { start, end, token } of syntax.find(text)) {
      const found = encodeForPlace(text, start, vault.get(token));
      if (!found) continue;
      // A number comes back as a number, so in JSON text the quotes around its token go too.
      const isWholeValue = found.type !== "string" && !isKey && end - start === text.length;
      const quoteLength = isWholeValue && depth > 0 ? 1 : 0;
      edits.push({ start: start - quoteLength, end: end + quoteLength, found, depth, isWholeValue });
    }
    return edits;
  };

  return valueOf(treeOf(value), (leaf) => {
    if (leaf.type !== "string") return typed(leaf);
    const edits = editsOf(leaf, findEdits);
    if (edits[0]?.isWholeValue && edits[0].depth === 0) return typed(edits[0].found);
    return applyEdits(leaf.text, edits, ({ found, depth }) =>
      found.spelling?.depth === depth ? found.spelling.text : escaped(found.text, depth),
    );
  });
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
    const edits = tokens
      .filter(({ start }) => start < end)
      .map(({ start, end, token }) => ({ start, end, found: encodeForPlace(text, start, vault.get(token)), depth: 0 }));
    const restored = applyEdits(
      text.slice(0, end),
      edits,
      (edit) => edit.found?.text ?? text.slice(edit.start, edit.end),
    ).slice(from);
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
