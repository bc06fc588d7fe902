import { isTimeToYield, type Sliced } from "../slices.ts";
import {
  type Child,
  enclose,
  getRoot,
  isContainer,
  type JsonText,
  readChildren,
  readString,
  type Span,
} from "./json-text.ts";
import { MAX_TOKEN_LENGTH, takeBeginning } from "./text-edge.ts";

/** A member that would get less than this is not worth showing in part. */
const MIN_SHARE = 200;

/** Of an object whose members do not all fit, this part of the room goes to the smallest, wherever they stand. */
const PART_FOR_SMALLEST = 1 / 4;

/** Each member that is shown out of turn splits the range of those that follow, which the note has to spell out. */
const MAX_OUT_OF_TURN = 8;

const MAX_MEMBERS_NAMED = 10;

/** A path to a deeper place would not fit in a note. */
const MAX_CUT_DEPTH = 32;

/** One place where something was left out. */
export interface Cut {
  /** The position of each child on the way to it. */
  readonly place: readonly number[];
  readonly unit: "items" | "members" | "characters";
  readonly shown: number;
  readonly total: number;
  /** How many are shown before the first that is not. */
  readonly leading: number;
  /** The positions of those that are shown after that one, in order. */
  readonly outOfTurn?: readonly number[];
  /** The first few members that are left out. */
  readonly leftOut?: readonly string[];
}

/** How an object that is too long is cut. */
export interface CutStyle {
  /** Every member gets a share of the room, if that leaves each enough. */
  readonly sharesRoom: boolean;
  /** Failing that, the smallest members are kept beside the first ones. */
  readonly keepsSmallest: boolean;
}

/**
 * Cuts JSON to a length, and keeps it valid. A list keeps its first items whole. An object keeps every
 * member where it can, with the small ones whole, so that a cursor after a long list is not lost.
 */
export function* cutJson(json: JsonText, length: number, style: CutStyle): Sliced<{ text: string; cuts: Cut[] }> {
  const cutter = new Cutter(json, style);
  return { text: yield* cutter.fit(getRoot(json), length, []), cuts: cutter.cuts };
}

const measure = ({ start, end }: Span) => end - start;

/** What a child takes beside its value: its label, and a comma. */
const measureFrame = ({ labelStart, start }: Child) => start - labelStart + 1;

const smallestFirst = (members: readonly Child[]) => members.toSorted((a, b) => measure(a) - measure(b));

/** The children that are shown, each with its label, by their positions. */
type Shown = Map<number, string>;

/** Fits the values of one JSON text into the room that each is given, and notes what it leaves out. */
class Cutter {
  readonly cuts: Cut[] = [];
  readonly #json: JsonText;
  readonly #style: CutStyle;

  constructor(json: JsonText, style: CutStyle) {
    this.#json = json;
    this.#style = style;
  }

  *fit(span: Span, room: number, place: Cut["place"]): Sliced<string> {
    const { text } = this.#json;
    if (measure(span) <= room) return text.slice(span.start, span.end);
    if (!isContainer(this.#json, span.start)) return yield* this.#fitText(span, room, place);
    const inside = room - "[]".length;
    const opening = text[span.start];
    const mayShare = opening === "{" && this.#style.sharesRoom && place.length < MAX_CUT_DEPTH;
    const members = mayShare ? yield* this.#listIfAllFit(span, inside) : undefined;
    const shown = yield* members ? this.#fitAll(members, inside, place) : this.#fitSome(span, inside, place);
    const inOrder = [...shown].sort(([a], [b]) => a - b).map(([, child]) => child);
    return enclose(opening, inOrder);
  }

  *#fitText(span: Span, room: number, place: Cut["place"]): Sliced<string> {
    const source = this.#json.text.slice(span.start, span.end);
    const { text, length } = source.startsWith('"')
      ? yield* readString(this.#json, span, room + MAX_TOKEN_LENGTH)
      : { text: source, length: source.length };
    let shown = takeBeginning(text, room - '"…"'.length);
    // Escapes make a text longer as JSON, so it shrinks in proportion until it fits.
    while (shown !== "") {
      const size = JSON.stringify(shown).length + "…".length;
      if (size <= room) break;
      shown = takeBeginning(text, Math.min(shown.length - 1, Math.floor((shown.length * room) / size)));
    }
    // A string may fit once needless escapes, such as `\u00e9`, are gone.
    if (shown.length === length) return JSON.stringify(shown);
    this.cuts.push({ place, unit: "characters", shown: shown.length, leading: shown.length, total: length });
    return JSON.stringify(`${shown}…`);
  }

  /** An object's members, if each can be shown whole or with a share that is worth showing. */
  *#listIfAllFit({ start }: Span, room: number): Sliced<Child[] | undefined> {
    const members: Child[] = [];
    for (const member of readChildren(this.#json, start)) {
      if (isTimeToYield()) yield;
      room -= measureFrame(member) + Math.min(measure(member), MIN_SHARE);
      if (room < 0) return undefined;
      members.push(member);
    }
    return members;
  }

  /** Gives each member an equal share. The smallest go first, so that what they leave over goes to the larger ones. */
  *#fitAll(members: readonly Child[], room: number, place: Cut["place"]): Sliced<Shown> {
    let left = room - members.reduce((sum, member) => sum + measureFrame(member), 0);
    const shown: Shown = new Map();
    for (const [index, member] of smallestFirst(members).entries()) {
      if (isTimeToYield()) yield;
      const share = Math.floor(left / (members.length - index));
      const text = yield* this.fit(member, share, [...place, member.position]);
      left -= text.length;
      shown.set(member.position, this.#readLabel(member) + text);
    }
    return shown;
  }

  /** Keeps an object's smallest members, and then the first children that fit. Only the very first may be shown in part. */
  *#fitSome(span: Span, room: number, place: Cut["place"]): Sliced<Shown> {
    const isObject = this.#json.text[span.start] === "{";
    const keepsSmallest = isObject && this.#style.keepsSmallest;
    const shown: Shown = keepsSmallest ? yield* this.#takeSmallest(span, room * PART_FOR_SMALLEST) : new Map();
    let left = room - [...shown.values()].reduce((sum, text) => sum + text.length + ",".length, 0);
    let mayBeCut = place.length < MAX_CUT_DEPTH;
    let total = 0;
    const leftOut: Child[] = [];
    for (const child of readChildren(this.#json, span.start)) {
      if (isTimeToYield()) yield;
      total++;
      if (leftOut.length === MAX_MEMBERS_NAMED || shown.has(child.position)) continue;
      left -= measureFrame(child);
      const hasRoom = measure(child) <= left || (mayBeCut && left >= MIN_SHARE);
      mayBeCut = false;
      if (leftOut.length > 0 || !hasRoom) {
        leftOut.push(child);
        continue;
      }
      const text = yield* this.fit(child, left, [...place, child.position]);
      left -= text.length;
      shown.set(child.position, this.#readLabel(child) + text);
    }

    const leading = leftOut[0]?.position;
    if (leading === undefined) return shown;
    const cut = { place, shown: shown.size, total, leading };
    const outOfTurn = [...shown.keys()].filter((position) => position > leading).sort((a, b) => a - b);
    const names = leftOut.map(({ key }) => String(key));
    this.cuts.push(isObject ? { ...cut, unit: "members", outOfTurn, leftOut: names } : { ...cut, unit: "items" });
    return shown;
  }

  *#takeSmallest({ start }: Span, room: number): Sliced<Shown> {
    let smallest: Child[] = [];
    for (const member of readChildren(this.#json, start)) {
      if (isTimeToYield()) yield;
      const largest = smallest[MAX_OUT_OF_TURN - 1];
      if (!largest || measure(member) < measure(largest))
        smallest = smallestFirst([...smallest, member]).slice(0, MAX_OUT_OF_TURN);
    }
    const shown: Shown = new Map();
    for (const member of smallest) {
      const size = measureFrame(member) + measure(member);
      if (size > room) continue;
      room -= size;
      shown.set(member.position, this.#json.text.slice(member.labelStart, member.end));
    }
    return shown;
  }

  #readLabel({ labelStart, start }: Child): string {
    return this.#json.text.slice(labelStart, start);
  }
}
