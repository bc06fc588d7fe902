import { formatPath, type JsonPath } from "../json.ts";
import { excerpt } from "../spelling.ts";
import type { Tool } from "../tool.ts";
import type { Cut } from "./cut.ts";
import { formatFieldPath, parseFieldPath, type Range, type Step, stepsAfter, stepsAfterItem } from "./field-path.ts";
import { takesFields } from "./fields-argument.ts";

/** The most characters that `describeCuts` gives. */
export const ROOM_FOR_CUT_NOTE = 700;

const ROOM_FOR_SUMMARY = 400;
const ROOM_FOR_NAMES = 80;
const MAX_CUTS_TOLD = 3;
const EVERYTHING: Range = { from: 0, to: Infinity };

/** What is left of each path of `_fields` at some place in the reply. */
type Selection = readonly (readonly Step[])[];

/** Says what was left out of a reply that `asked` picked, and how to get it. Without a tool, it gives no advice. */
export function describeCuts(
  cuts: readonly Cut[],
  asked: readonly string[] | undefined,
  tool: Tool | undefined,
): string {
  const wholeReply: Selection = [[]];
  const selection = asked?.map(parseFieldPath) ?? wholeReply;
  const told = cuts.slice(-MAX_CUTS_TOLD).map((cut) => ({ cut, ...locate(cut.path, selection) }));
  const lines = told.toReversed().map(({ cut, path }) => describeCut(cut, path));
  if (cuts.length > told.length) lines.push(`and ${cuts.length - told.length} more cuts`);
  const summary = `Cut to fit: ${excerpt(lines.join("; "), ROOM_FOR_SUMMARY)}.`;
  if (!tool) return summary;
  if (tool.effect !== "read")
    return `${summary} The call was carried out, so do not repeat it; use a read to see more.`;
  if (!takesFields(tool)) return `${summary} Ask for less at a time.`;

  let note = `${summary} Narrow the call with its own filters or paging, or name the fields that you need in _fields.`;
  const rests = told
    .map(({ cut, path, selection }) => suggestNextPaths(cut, path, selection))
    .filter((paths) => paths.length > 0);
  for (const [index, paths] of rests.entries()) {
    const advice = `${index === 0 ? " For what follows:" : ", then"} "_fields": ${JSON.stringify(paths)}`;
    if (note.length + advice.length > ROOM_FOR_CUT_NOTE) break;
    note += advice;
  }
  return note;
}

/** `items shows 20 of 500 items`. */
function describeCut({ shown, total, unit, leftOut }: Cut, path: JsonPath): string {
  const place = excerpt(formatPath(path), ROOM_FOR_NAMES) || "the reply";
  const names = leftOut ? `, without ${excerpt(leftOut.join(", "), ROOM_FOR_NAMES)}` : "";
  return `${place} shows ${shown} of ${total} ${unit}${names}`;
}

/** A place in the picked reply, with positions that count from the start of the API's own lists. */
function locate(picked: JsonPath, selection: Selection): { path: JsonPath; selection: Selection } {
  const path: (string | number)[] = [];
  for (const pickedKey of picked) {
    const key = typeof pickedKey === "number" ? toOriginalIndex(pickedKey, selection) : pickedKey;
    path.push(key);
    selection = selection.map((steps) => follow(steps, key)).filter((steps) => steps !== undefined);
  }
  return { path, selection };
}

/** What is left of a path after a key that picking kept, or nothing if it leads elsewhere. */
function follow(steps: readonly Step[], key: string | number): readonly Step[] | undefined {
  if (steps.length === 0) return steps;
  if (typeof key === "number") return stepsAfterItem(steps, key);
  return typeof steps[0] === "object" ? steps.slice(1) : stepsAfter(steps, key);
}

const getLeadingRange = ([step]: readonly Step[]) => (typeof step === "object" ? step : EVERYTHING);

/** Where an item of a picked list stood in the API's own: after `items[100:200]`, item 5 is item 105. */
function toOriginalIndex(index: number, selection: Selection): number {
  let end = 0;
  for (const { from, to } of selection.map(getLeadingRange).sort((a, b) => a.from - b.from)) {
    const start = Math.max(from, end);
    if (start + index < to) return start + index;
    index -= Math.max(0, to - start);
    end = Math.max(end, to);
  }
  return end + index;
}

/** The paths that go on where a cut stopped, and pick what the call picked. */
function suggestNextPaths({ unit, leading }: Cut, path: JsonPath, selection: Selection): string[] {
  const place = path.map((key) => (typeof key === "number" ? { from: key, to: key + 1 } : key));
  const next = toOriginalIndex(leading, selection);
  const paths: string[] = [];
  for (const steps of selection) {
    const isByPosition = typeof steps[0] === "object" || steps[0] === "*";
    // Members that were picked by name have no positions to go by.
    if (unit === "members" && steps.length > 0 && !isByPosition) continue;
    const { from, to } = getLeadingRange(steps);
    if (to <= next) continue;
    const stepsInside = isByPosition ? steps.slice(1) : steps;
    const text = formatFieldPath([...place, { from: Math.max(from, next), to }, ...stepsInside]);
    if (text !== undefined) paths.push(text);
  }
  return paths;
}
