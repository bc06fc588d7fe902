import type { JsonPath } from "../json.ts";
import { type Child, readChildren, enclose, isContainer, type Span } from "./json-text.ts";

/** A member that would get less than this is not worth showing in part. */
const MIN_SHARE = 200;

/** Of an object whose members do not all fit, this part of the room goes to the smallest, wherever they stand. */
const PART_FOR_SMALLEST = 1 / 4;

const MAX_MEMBERS_NAMED = 10;

/** Each level is scanned again, so this bounds the cost. */
const MAX_CUT_DEPTH = 32;

/** One place where something was left out. */
export interface Cut {
  readonly path: JsonPath;
  readonly unit: "items" | "members" | "characters";
  readonly shown: number;
  readonly total: number;
  /** How many are shown before the first that is not. */
  readonly leading: number;
  /** The first few members that are left out. */
  readonly leftOut?: readonly string[];
}

/** The beginning of a text, without half a surrogate pair at its end. */
export function takeBeginning(text: string, length: number): string {
  return text.slice(0, Math.max(0, length)).replace(/[\ud800-\udbff]$/, "");
}

/**
 * Cuts compact JSON to a length, and keeps it valid. A list keeps its first items whole. An object keeps every
 * member where it can, with the small ones whole, so that a cursor after a long list is not lost.
 */
export function cutJson(json: string, length: number): { json: string; cuts: Cut[] } {
  const cuts: Cut[] = [];
  const sizeOf = ({ start, end }: Span) => end - start;

  const fit = (span: Span, room: number, path: JsonPath): string => {
    if (sizeOf(span) <= room) return json.slice(span.start, span.end);
    if (!isContainer(json, span.start)) return fitText(span, room, path);
    const inside = room - 2;
    if (json[span.start] === "[") return enclose("[", firstItems(span, inside, path));
    const members = [...readChildren(json, span.start)];
    const least = members.reduce(
      (sum, member) => sum + member.label.length + Math.min(sizeOf(member), MIN_SHARE) + 1,
      0,
    );
    return enclose("{", (least <= inside && path.length < MAX_CUT_DEPTH ? share : someMembers)(members, inside, path));
  };

  const fitText = ({ start, end }: Span, room: number, path: JsonPath): string => {
    const whole = json[start] === '"' ? (JSON.parse(json.slice(start, end)) as string) : json.slice(start, end);
    let shown = takeBeginning(whole, room - 3);
    for (
      let size = JSON.stringify(shown).length + 1;
      size > room && shown !== "";
      size = JSON.stringify(shown).length + 1
    ) {
      shown = takeBeginning(shown, Math.min(shown.length - 1, Math.floor((shown.length * room) / size)));
    }
    cuts.push({ path, unit: "characters", shown: shown.length, leading: shown.length, total: whole.length });
    return JSON.stringify(`${shown}…`);
  };

  /** Smallest first, so that what each leaves over goes to the larger ones. */
  const share = (members: readonly Child[], room: number, path: JsonPath): string[] => {
    room -= members.reduce((sum, { label }) => sum + label.length + 1, 0);
    const texts = new Map<Child, string>();
    for (const [index, member] of members.toSorted((a, b) => sizeOf(a) - sizeOf(b)).entries()) {
      const text = fit(member, Math.floor(room / (members.length - index)), [...path, member.key]);
      room -= text.length;
      texts.set(member, member.label + text);
    }
    return members.map((member) => texts.get(member) ?? "");
  };

  /** The children that fit, up to the first that does not. Only the very first may be shown in part. */
  const leadingOf = (children: Iterable<Child>, room: number, path: JsonPath): string[] => {
    const kept: string[] = [];
    for (const child of children) {
      const left = room - child.label.length - 1;
      const isFirstInPart = kept.length === 0 && left >= MIN_SHARE && path.length < MAX_CUT_DEPTH;
      if (sizeOf(child) > left && !isFirstInPart) break;
      const text = fit(child, left, [...path, child.key]);
      room = left - text.length;
      kept.push(child.label + text);
    }
    return kept;
  };

  const firstItems = ({ start }: Span, room: number, path: JsonPath): string[] => {
    const kept = leadingOf(readChildren(json, start), room, path);
    let total = 0;
    for (const _item of readChildren(json, start)) total++;
    if (kept.length < total) cuts.push({ path, unit: "items", shown: kept.length, leading: kept.length, total });
    return kept;
  };

  const someMembers = (members: readonly Child[], room: number, path: JsonPath): string[] => {
    const texts = new Map<Child, string>();
    let used = 0;
    for (const member of members.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
      const size = member.label.length + sizeOf(member) + 1;
      if (used + size > room * PART_FOR_SMALLEST) break;
      used += size;
      texts.set(member, member.label + json.slice(member.start, member.end));
    }
    const larger = members.filter((member) => !texts.has(member));
    const kept = leadingOf(larger, room - used, path);
    for (const [index, member] of larger.slice(0, kept.length).entries()) texts.set(member, kept[index] ?? "");
    const leftOut = larger.slice(kept.length, kept.length + MAX_MEMBERS_NAMED).map(({ key }) => String(key));
    const leading = members.findIndex((member) => !texts.has(member));
    if (leading >= 0) cuts.push({ path, unit: "members", shown: texts.size, leading, total: members.length, leftOut });
    return members.flatMap((member) => texts.get(member) ?? []);
  };

  return { json: fit({ start: 0, end: json.length }, length, []), cuts };
}
