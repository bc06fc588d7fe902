import type { JsonPath } from "../json.ts";
import { type Child, childrenOf, enclose, isContainer, type Span } from "./json-text.ts";

/** A member that would get less than this is not worth showing in part. */
const SMALLEST_SHARE = 200;

/** Each level is scanned again, so this bounds the cost. */
const DEEPEST_CUT = 32;

/** One place where something was left out. */
export interface Cut {
  readonly path: JsonPath;
  readonly unit: "items" | "members" | "characters";
  readonly shown: number;
  readonly total: number;
}

/** The beginning of a text, without half a surrogate pair at its end. */
export function beginningOf(text: string, length: number): string {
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
    const opening = json[span.start];
    const members = opening === "{" && path.length < DEEPEST_CUT ? membersIfAllFit(span, room - 2) : undefined;
    return enclose(opening, members ? share(members, room - 2, path) : firstChildren(span, room - 2, path));
  };

  const fitText = ({ start, end }: Span, room: number, path: JsonPath): string => {
    const whole = json[start] === '"' ? (JSON.parse(json.slice(start, end)) as string) : json.slice(start, end);
    let shown = beginningOf(whole, room - 3);
    for (
      let size = JSON.stringify(shown).length + 1;
      size > room && shown !== "";
      size = JSON.stringify(shown).length + 1
    ) {
      shown = beginningOf(shown, Math.min(shown.length - 1, Math.floor((shown.length * room) / size)));
    }
    cuts.push({ path, unit: "characters", shown: shown.length, total: whole.length });
    return JSON.stringify(`${shown}…`);
  };

  const membersIfAllFit = ({ start }: Span, room: number): Child[] | undefined => {
    const members: Child[] = [];
    for (const member of childrenOf(json, start)) {
      room -= member.label.length + Math.min(sizeOf(member), SMALLEST_SHARE) + 1;
      if (room < 0) return undefined;
      members.push(member);
    }
    return members;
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

  const firstChildren = ({ start }: Span, room: number, path: JsonPath): string[] => {
    const kept: string[] = [];
    let total = 0;
    for (const child of childrenOf(json, start)) {
      if (total++ > kept.length) continue;
      const left = room - child.label.length - 1;
      const isFirstInPart = kept.length === 0 && left >= SMALLEST_SHARE && path.length < DEEPEST_CUT;
      if (sizeOf(child) > left && !isFirstInPart) continue;
      const text = fit(child, left, [...path, child.key]);
      room = left - text.length;
      kept.push(child.label + text);
    }
    if (kept.length < total)
      cuts.push({ path, unit: json[start] === "[" ? "items" : "members", shown: kept.length, total });
    return kept;
  };

  return { json: fit({ start: 0, end: json.length }, length, []), cuts };
}
