import { formatPath } from "../json.ts";
import type { Tool } from "../tool.ts";
import { formatFieldPath } from "./field-path.ts";
import { areWithinLimits, takesFields } from "./fields-argument.ts";
import type { LocatedCut } from "./locate-cut.ts";
import { abridge } from "./text-edge.ts";

/** A note needs no more than this, unless the paths to what follows are long. */
export const ROOM_FOR_CUT_NOTE = 700;

const ROOM_FOR_SUMMARY = 300;
const ROOM_FOR_NAMES = 80;
const MAX_CUTS_TOLD = 3;

/** Says what was left out of a reply, and what to do about it. Without a tool, it gives no advice. */
export function describeCuts(cuts: readonly LocatedCut[], count: number, tool: Tool | undefined): string {
  const lines = cuts.slice(-MAX_CUTS_TOLD).toReversed().map(describeCut);
  if (count > lines.length) lines.push(`and ${count - lines.length} more cuts`);
  const summary = `Cut to fit: ${abridge(lines.join("; "), ROOM_FOR_SUMMARY)}.`;
  if (!tool) return summary;
  if (tool.effect !== "read")
    return `${summary} The call was carried out, so do not repeat it; use a read to see more.`;
  if (!takesFields(tool)) return `${summary} Ask for less at a time.`;
  return `${summary} Narrow the call with its own filters or paging, or name the fields that you need in _fields.`;
}

/** The one `_fields` that picks all that the cuts left out, or nothing if it cannot be written. */
export function suggestFields(cuts: readonly LocatedCut[]): string[] | undefined {
  const paths = cuts.flatMap(({ steps, rest }) => rest.map((inside) => formatFieldPath([...steps, ...inside])));
  const distinct = [...new Set(paths)];
  return distinct.length > 0 && areWithinLimits(distinct) ? distinct : undefined;
}

/** Ends a note with the `_fields` for the next page. */
export function addNextPage(note: string, fields: readonly string[]): string {
  return `${note} For what follows: "_fields": ${JSON.stringify(fields)}`;
}

/** `items shows 20 of 500 items`. */
function describeCut({ cut: { shown, total, unit, leftOut }, path }: LocatedCut): string {
  const place = abridge(formatPath(path), ROOM_FOR_NAMES) || "the reply";
  const names = leftOut ? `, without ${abridge(leftOut.join(", "), ROOM_FOR_NAMES)}` : "";
  return `${place} shows ${shown} of ${total} ${unit}${names}`;
}
