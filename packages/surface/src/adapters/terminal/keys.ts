import { parseChord } from "../../protocol/chords.ts";

const ESC = "\x1b";

const PLAIN: Record<string, string> = { Enter: "\r", Tab: "\t", Escape: ESC, Backspace: "\x7f", Space: " " };

// The sequences are xterm's: https://invisible-island.net/xterm/ctlseqs/ctlseqs.html, "PC-Style Function Keys".
const CURSOR: Record<string, string> = {
  ArrowUp: "A",
  ArrowDown: "B",
  ArrowRight: "C",
  ArrowLeft: "D",
  Home: "H",
  End: "F",
};
const LOW_FUNCTION: Record<string, string> = { F1: "P", F2: "Q", F3: "R", F4: "S" };
const NUMBERED: Record<string, number> = {
  Insert: 2,
  Delete: 3,
  PageUp: 5,
  PageDown: 6,
  F5: 15,
  F6: 17,
  F7: 18,
  F8: 19,
  F9: 20,
  F10: 21,
  F11: 23,
  F12: 24,
};
const MODIFIER_BITS = { Shift: 1, Alt: 2, Control: 4, Meta: 8 };

/** What a terminal sends for a chord. A program chooses how cursor keys are spelled. */
export function encodeChord(chord: string, hasApplicationCursorKeys: boolean): string {
  const { key, modifiers } = parseChord(chord);
  const bits = modifiers.reduce((sum, modifier) => sum + MODIFIER_BITS[modifier], 0);
  const letter = CURSOR[key] ?? LOW_FUNCTION[key];
  const modifierParameter = bits > 0 ? `;${bits + 1}` : "";
  if (letter && bits > 0) return `${ESC}[1${modifierParameter}${letter}`;
  if (letter && (hasApplicationCursorKeys || key in LOW_FUNCTION)) return `${ESC}O${letter}`;
  if (letter) return `${ESC}[${letter}`;
  if (key in NUMBERED) return `${ESC}[${NUMBERED[key]}${modifierParameter}~`;
  if (key === "Tab" && modifiers.includes("Shift")) return `${ESC}[Z`;
  if (key in MODIFIER_BITS) return "";

  let text = PLAIN[key] ?? key;
  // Control keeps a character's low five bits, so Control+C is 3.
  if (modifiers.includes("Control") && /^[ @-~]$/.test(text)) text = String.fromCharCode(text.charCodeAt(0) & 0x1f);
  return modifiers.includes("Alt") ? ESC + text : text;
}
