import { baselineOf, type Change, changesBetween } from "../scene/changes.ts";
import { linesWithin, matching, withSurroundings } from "../scene/find.ts";
import { takeWithinBytes } from "../scene/byte-budget.ts";
import { getRowLabel } from "../scene/identity.ts";
import type { Line } from "../scene/outline.ts";
import { oneLine, quote } from "../scene/quote.ts";
import { formatRowSuffix } from "../scene/refs.ts";
import { isControl, isRow } from "../scene/roles.ts";
import type { SceneNode, Scene } from "../scene/scene.ts";
import type { Position } from "./cursors.ts";
import type { Answer, Turn } from "./turn.ts";

const DEEPEST_INDENT = 12;

const indent = (depth: number) => "  ".repeat(Math.max(0, Math.min(depth, DEEPEST_INDENT)));

/** `surface_snapshot`. */
export function snapshot(turn: Turn<"snapshot">): Promise<Answer> {
  const { session } = turn;
  const { cursor, root, find } = turn.call.args;
  const asked = { ref: root || undefined, find: find?.trim() || undefined };
  const position = cursor ? session.cursors.get(cursor, "snapshot", asked) : asked;
  return session.inTurn(async () => {
    const scene = await session.look();
    const part = position.ref === undefined ? undefined : session.refs.resolve(position.ref, scene, { isRead: true });
    const lead = (position.ref ?? position.find ?? cursor) ? [] : headOf(scene);
    return { text: show(turn, lead, part, position) };
  });
}

/** The lines that say where a target is. */
export function headOf({ view }: Scene): string[] {
  const { title, url, status, exitCode } = view;
  return [
    url ? `url: ${oneLine(url, 300)}` : "",
    title ? `title: ${quote(title)}` : "",
    status !== undefined && status >= 400 ? `status: ${status}` : "",
    exitCode === undefined ? "" : `exited: ${exitCode}`,
  ].filter(Boolean);
}

/** The last look as an outline, after some leading lines, as far as it fits. */
export function show(turn: Turn, lead: readonly string[], root?: SceneNode, position: Partial<Position> = {}): string {
  const { scene, refs, cursors } = turn.session;
  const { find, next } = position;
  const all = linesWithin(root, scene);
  const matches = find === undefined ? all : matching(find, all, scene);
  const lines = find === undefined ? all : withSurroundings(matches, find, all);
  const resumed = lines.findIndex(({ part }) => part.id === next);
  const offset = resumed === -1 ? Math.min(position.offset ?? 0, lines.length) : resumed;
  const head = [...lead, ...notesOf(turn)];
  if (lines.length === 0) head.push(find === undefined ? "Nothing is shown." : `Nothing matches ${quote(find)}.`);

  const base = lines[0]?.depth ?? 0;
  const shown = takeWithinBytes(
    lines.slice(offset),
    turn.roomAfter(head),
    (line) => `${indent(line.depth - base)}- ${textOf(line, turn)}`,
  );
  const end = offset + shown.length;
  const ref = root && refs.of(root, scene);
  const cursor =
    end < lines.length && cursors.add({ verb: "snapshot", offset: end, next: lines[end]?.part.id, ref, find });
  const note = cursor
    ? [
        `[Lines ${offset + 1}-${end} of ${lines.length}. For the rest, call surface_snapshot with cursor "${cursor}", find or root.]`,
      ]
    : [];
  remember(turn);
  return [...head, ...shown, ...note].join("\n");
}

/** What differs between the last look and what the caller was last told. */
export function showChanges(turn: Turn, lead: readonly string[]): string {
  const { scene, refs, baselines } = turn.session;
  const before = baselines.get(turn.reader);
  const changes = before && changesBetween(before, baselineOf(scene, refs));
  if (!changes) return show(turn, [...lead, ...headOf(scene)]);

  const earlier = headOf(before.scene);
  const head = [...lead, ...headOf(scene).filter((line) => !earlier.includes(line)), ...notesOf(turn)];
  const depths = new Map<Line | undefined, number>();
  const shown = takeWithinBytes(changes, turn.roomAfter(head), ({ sign, line }: Change) => {
    const depth = (depths.get(line.parent) ?? -1) + 1;
    depths.set(line, depth);
    const row = depth === 0 ? formatRowSuffix(rowOf(line, sign === "-" ? undefined : scene)) : "";
    return `${indent(depth)}${sign} ${sign === "-" ? line.text : textOf(line, turn)}${row}`;
  });
  const leftOut = changes.length - shown.length;
  const note = leftOut > 0 ? [`[${leftOut} more changes. Call surface_snapshot with find or root.]`] : [];
  remember(turn);
  return [...head, ...shown, ...note].join("\n") || "Nothing changed.";
}

/** The words that place a line which is shown without its parent. */
function rowOf({ parent, part }: Line, scene: Scene | undefined): string {
  if (parent?.name && (isRow(parent.part) || parent.part.role === "generic")) return parent.name;
  return scene && isControl(part) ? getRowLabel(part, scene) : "";
}

function remember({ reader, session: { scene, refs, baselines } }: Turn): void {
  baselines.set(reader, baselineOf(scene, refs, baselines.get(reader)));
}

function textOf({ part, text, hasRef }: Line, { session }: Turn): string {
  return hasRef ? `${text} [${session.refs.of(part, session.scene)}]` : text;
}

function notesOf({ session }: Turn): string[] {
  const { notes = [], unread } = session.scene.view;
  return [
    ...session.timeline.takeNotable().map(({ kind, text }) => `${oneLine(kind, 20)}: ${quote(text, 300)}`),
    ...[...notes, ...(unread ? [unread] : [])].map((note) => `note: ${oneLine(note, 300)}`),
  ];
}
