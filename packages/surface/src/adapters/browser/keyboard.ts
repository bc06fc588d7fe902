import type { Page } from "playwright-core";
import { parseChord } from "../../protocol/chords.ts";
import { callPage } from "./frames.ts";

/** A longer text is put in at once, and not key by key. */
const MAX_KEYS = 200;

/** Playwright presses only the keys of a US layout. */
const ASCII_KEY = /^[ -~]+$/;

/** Presses a chord in whatever has the keyboard. */
export async function pressKeys({ keyboard }: Page, chord: string): Promise<void> {
  const { modifiers, key } = parseChord(chord);
  if (ASCII_KEY.test(key)) await keyboard.press([...modifiers, key].join("+"));
  else await keyboard.type(key);
}

/** Types into whatever has the keyboard. */
export async function typeText(page: Page, text: string): Promise<void> {
  if (text.length > MAX_KEYS) return page.keyboard.insertText(text);
  for (const [index, piece] of text.split(/(\n)/).filter(Boolean).entries()) {
    // No person is as quick with Enter, and some pages take in what was typed only on their next frame.
    if (index > 0) await callPage(page.mainFrame(), "rest", 1).catch(() => {});
    await page.keyboard.type(piece);
  }
}
