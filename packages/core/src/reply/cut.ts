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
  const cutter = new Cutter(json);
  return { json: cutter.fit({ start: 0, end: json.length }, length, []), cuts: cutter.cuts };
}

const measure = ({ start, end }: Span) => end - start;

/** What a child takes beside its value: its label, and a comma. */
const measureFrame = ({ label }: Child) => label.length + 1;

const smallestFirst = (members: readonly Child[]) => members.toSorted((a, b) => measure(a) - measure(b));

/** Fits the values of one JSON text into the room that each is given, and notes what it leaves out. */
class Cutter {
  readonly cuts: Cut[] = [];
  readonly #json: string;

  constructor(json: string) {
    this.#json = json;
  }

  fit(span: Span, room: number, path: JsonPath): string {
    const json = this.#json;
    if (measure(span) <= room) return json.slice(span.start, span.end);
    if (!isContainer(json, span.start)) return this.#fitText(span, room, path);
    const inside = room - "[]".length;
    if (json[span.start] === "[") return enclose("[", this.#fitFirstItems(span, inside, path));

    const members = [...readChildren(json, span.start)];
    const minRoom = members.reduce(
      (sum, member) => sum + measureFrame(member) + Math.min(measure(member), MIN_SHARE),
      0,
    );
    const canShowAll = minRoom <= inside && path.length < MAX_CUT_DEPTH;
    const kept = canShowAll ? this.#fitAllMembers(members, inside, path) : this.#fitSomeMembers(members, inside, path);
    return enclose("{", kept);
  }

  #fitText({ start, end }: Span, room: number, path: JsonPath): string {
    const source = this.#json.slice(start, end);
    const whole = source.startsWith('"') ? (JSON.parse(source) as string) : source;
    let shown = takeBeginning(whole, room - '"…"'.length);
    // Escapes make a text longer as JSON, so it shrinks in proportion until it fits.
    while (shown !== "") {
      const size = JSON.stringify(shown).length + "…".length;
      if (size <= room) break;
      shown = takeBeginning(shown, Math.min(shown.length - 1, Math.floor((shown.length * room) / size)));
    }
    this.cuts.push({ path, unit: "characters", shown: shown.length, leading: shown.length, total: whole.length });
    return JSON.stringify(`${shown}…`);
  }

  #fitFirstItems({ start }: Span, room: number, path: JsonPath): string[] {
    const kept = this.#fitLeading(readChildren(this.#json, start), room, path);
    let total = 0;
    for (const _item of readChildren(this.#json, start)) total++;
    if (kept.length < total) this.cuts.push({ path, unit: "items", shown: kept.length, leading: kept.length, total });
    return kept;
  }

  /** Gives each member an equal share. The smallest go first, so that what they leave over goes to the larger ones. */
  #fitAllMembers(members: readonly Child[], room: number, path: JsonPath): string[] {
    let left = room - members.reduce((sum, member) => sum + measureFrame(member), 0);
    const texts = new Map<Child, string>();
    for (const [index, member] of smallestFirst(members).entries()) {
      const share = Math.floor(left / (members.length - index));
      const text = this.fit(member, share, [...path, member.key]);
      left -= text.length;
      texts.set(member, member.label + text);
    }
    return members.map((member) => texts.get(member) ?? "");
  }

  /** Keeps the smallest members wherever they stand, and then the first of the others. */
  #fitSomeMembers(members: readonly Child[], room: number, path: JsonPath): string[] {
    const texts = new Map<Child, string>();
    let used = 0;
    for (const member of smallestFirst(members)) {
      const size = measureFrame(member) + measure(member);
      if (used + size > room * PART_FOR_SMALLEST) break;
      used += size;
      texts.set(member, member.label + this.#json.slice(member.start, member.end));
    }
    const larger = members.filter((member) => !texts.has(member));
    const kept = this.#fitLeading(larger, room - used, path);
    for (const [index, member] of larger.slice(0, kept.length).entries()) texts.set(member, kept[index] ?? "");

    const leftOut = larger.slice(kept.length, kept.length + MAX_MEMBERS_NAMED).map(({ key }) => String(key));
    const leading = members.findIndex((member) => !texts.has(member));
    if (leading >= 0)
      this.cuts.push({ path, unit: "members", shown: texts.size, leading, total: members.length, leftOut });
    return members.map((member) => texts.get(member)).filter((text) => text !== undefined);
  }

  /** The children that fit, up to the first that does not. Only the very first may be shown in part. */
  #fitLeading(children: Iterable<Child>, room: number, path: JsonPath): string[] {
    const kept: string[] = [];
    let left = room;
    for (const child of children) {
      left -= measureFrame(child);
      const mayBeCut = kept.length === 0 && left >= MIN_SHARE && path.length < MAX_CUT_DEPTH;
      if (measure(child) > left && !mayBeCut) break;
      const text = this.fit(child, left, [...path, child.key]);
      left -= text.length;
      kept.push(child.label + text);
    }
    return kept;
  }
}
