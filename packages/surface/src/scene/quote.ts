import type { SceneNode } from "./scene.ts";

/** Line separators, and the invisible marks that reorder or hide what follows. Joiners are part of real words. */
const UNSEEN = /[\u007f-\u009f\p{Zl}\p{Zp}]|(?![\u200c\u200d])\p{Cf}/gu;

/** Text from a target, in which nothing can pass for a ref or steer a terminal. */
function defused(text: string): string {
  return text
    .replace(UNSEEN, (char) => char.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`))
    .replace(/\[(r\d+)\]/g, "\\[$1\\]");
}

/** Cuts at a space, so that masking never meets half of an address or a number. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const space = text.lastIndexOf(" ", most);
  return `${text.slice(0, space > most / 2 ? space : most)}…`;
}

/** Text from a target, in quotes and on one line. */
export function quote(text: string, most = 200): string {
  return defused(JSON.stringify(shorten(text, most)));
}

/** Text that may hold some from a target, on one line and without quotes of its own. */
export function oneLine(text: string, most = 1000): string {
  return defused(shorten(text, most).replace(/\p{Cc}+/gu, " "));
}

/** A line of a longer text, marked so that it cannot pass for a line of a snapshot. */
export function quotedLine(text: string): string {
  return `> ${defused(text.replace(/[^\P{Cc}\t]/gu, " "))}`;
}

/** A part in a few words: `button "Delete"`. */
export function describeNode({
  role,
  name,
  attributes,
}: Pick<SceneNode, "role" | "name"> & Partial<SceneNode>): string {
  if (name) return `${role} ${quote(name, 80)}`;
  return attributes?.icon ? `${role} with the icon ${quote(attributes.icon, 80)}` : role;
}
