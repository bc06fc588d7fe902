import { SurfaceError } from "@yamkit/core";

const MODIFIERS = ["Control", "Alt", "Shift", "Meta"] as const;

const NAMES = [
  ...MODIFIERS,
  ..."Enter Tab Escape Backspace Delete Insert Space Home End PageUp PageDown".split(" "),
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight".split(" "),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
];

const ALIASES = {
  ctrl: "Control",
  cmd: "Meta",
  command: "Meta",
  option: "Alt",
  esc: "Escape",
  return: "Enter",
  del: "Delete",
  " ": "Space",
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
};

/** Each key's name, by its spellings in lower case. */
const SPELLINGS = new Map([...NAMES.map((name) => [name.toLowerCase(), name] as const), ...Object.entries(ALIASES)]);

/** A `+` between two keys. One that stands first is the plus key itself. */
const SEPARATOR = /(?<=.)\+/;

/** A key, and the modifiers that are held for it. */
export interface Chord {
  readonly modifiers: readonly (typeof MODIFIERS)[number][];
  /** A name such as `Enter`, or one character. With modifiers, a letter is a capital only if Shift is one. */
  readonly key: string;
}

/** The modifier key that a name such as `ctrl` stands for. */
export function findModifier(name: string): Chord["modifiers"][number] | undefined {
  return MODIFIERS.find((modifier) => modifier === SPELLINGS.get(name.toLowerCase()));
}

/** Reads a chord such as `Control+C`, in any of its usual spellings. */
export function parseChord(text: string): Chord {
  const names = text.split(SEPARATOR).map((name) => SPELLINGS.get(name.toLowerCase()) ?? name);
  const key = names.pop() ?? "";
  const modifiers = MODIFIERS.filter((modifier) => names.includes(modifier));
  const isCharacter = /^\P{C}$/u.test(key);
  if (modifiers.length !== names.length || !(isCharacter || NAMES.includes(key))) {
    throw new SurfaceError(
      "INVALID_ARGUMENT",
      "That is no key. Give one such as Enter, Tab, Escape, ArrowDown, F5, a or Control+C. For text, use type.",
    );
  }
  if (!isCharacter || modifiers.length === 0) return { modifiers, key };
  return { modifiers, key: modifiers.includes("Shift") ? key.toUpperCase() : key.toLowerCase() };
}
