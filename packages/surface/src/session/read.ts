import { SurfaceError } from "@yamkit/core";
import { REDACTED } from "@yamkit/core/internal";
import { takeWithinBytes } from "../scene/byte-budget.ts";
import { getRowLabel } from "../scene/identity.ts";
import { lineOf } from "../scene/outline.ts";
import { describeNode, oneLine, quote, quotedLine } from "../scene/quote.ts";
import { listAncestors, type SceneNode, type Scene } from "../scene/scene.ts";
import type { Answer, Turn } from "./turn.ts";

const LONGEST_VALUE = 2 ** 20;

/** A longer line is broken at a space, so that a reply can end within it. */
const PIECE_OF_A_LINE = /[^]{1,400}$|[^]{200,400}\s|[^]{1,400}/gu;

/** `surface_read`. */
export function read(turn: Turn<"read">): Promise<Answer> {
  const { session } = turn;
  const { what, cursor, name } = turn.call.args;
  const asked = { ref: turn.call.args.ref || undefined, offset: 0 };
  const { ref, offset } = cursor ? session.cursors.get(cursor, "read", asked) : asked;
  const refuse = (problem: string) => new SurfaceError("INVALID_ARGUMENT", problem);
  if (!ref && (what === "value" || what === "attribute")) throw refuse(`${what} needs a ref.`);
  if (ref && (what === "title" || what === "url")) throw refuse(`${what} is the whole target's, so it takes no ref.`);
  if (what === "attribute" && !name) throw refuse("attribute needs a name, such as href.");
  if (what !== "attribute" && name) throw refuse("name goes only with attribute.");

  return session.inTurn(async () => {
    const scene = await session.look();
    const part = ref ? session.refs.resolve(ref, scene, { isRead: true }) : undefined;
    turn.trace(scene, part);
    turn.deeds.push(`read ${what}${part ? ` of ${describeNode(part)}` : ""}`);
    const { value, unread } = await readingOf(scene, part, turn);
    if (value === undefined) return { text: `There is no such ${what}.` };

    const head = unread ? [`note: ${unread}`] : [];
    const lines = value.split(/\r\n|[\r\n]/).flatMap((line) => line.match(PIECE_OF_A_LINE) ?? [""]);
    const shown = takeWithinBytes(lines.slice(offset), turn.roomAfter(head), quotedLine);
    const end = offset + shown.length;
    const next = end < lines.length && session.cursors.add({ verb: "read", offset: end, ref });
    const note = next
      ? [`[Lines ${offset + 1}-${end} of ${lines.length}. For the rest, call surface_read with cursor "${next}".]`]
      : [];
    return {
      text: [...head, ...shown, ...note].join("\n") || ">",
      value: value.slice(0, LONGEST_VALUE),
      unread: value.length > LONGEST_VALUE ? `The text has more than ${LONGEST_VALUE} characters.` : unread,
    };
  });
}

/** What a read found, and the note on what it lacks. */
interface Reading {
  readonly value: string | undefined;
  readonly unread?: string | undefined;
}

async function readingOf(usual: Scene, named: SceneNode | undefined, turn: Turn<"read">): Promise<Reading> {
  const { session } = turn;
  const { what, name = "" } = turn.call.args;
  if (what === "title" || what === "url") return { value: usual.view[what] };
  if (named && what === "attribute") return { value: await attributeOf(named, name, turn) };

  const whole = usual.unreadIn(named) === undefined ? usual : await session.lookAtWhole();
  const scene = named && !whole.get(named.id) ? usual : whole;
  const part = named && scene.get(named.id);
  const unread = scene.unreadIn(part);
  if (!part) return { value: (await session.text()) ?? scene.textOf(), unread };
  const isEmptyField = what === "value" && part.children.length === 0 && part.role !== "text";
  return { value: part.value ?? (isEmptyField ? "" : scene.textOf(part)), unread };
}

async function attributeOf(part: SceneNode, name: string, { session }: Turn): Promise<string | undefined> {
  if (Object.hasOwn(part.attributes, name) && !session.connection.attribute) return part.attributes[name];
  const value = await session.connection.attribute?.(part.id, name);
  if (value && part.isSecret && /value/i.test(name)) return REDACTED;
  return value && session.secrets.inUrl(value);
}

/** `surface_describe`. */
export function describe(turn: Turn<"describe">): Promise<Answer> {
  const { session } = turn;
  const { ref } = turn.call.args;
  return session.inTurn(async () => {
    const scene = await session.look();
    const part = session.refs.resolve(ref, scene, { isRead: true });
    const row = getRowLabel(part, scene);
    const around = listAncestors(part).filter(({ role }) => role !== "generic");
    const head = [
      `${lineOf(part, undefined).text} [${session.refs.of(part, scene)}]`,
      ...(row ? [`row: ${quote(row)}`] : []),
      ...(around.length > 0 ? [`inside: ${around.slice(0, 6).reverse().map(describeNode).join(" > ")}`] : []),
      ...Object.entries(part.attributes).map(([name, value]) => `${oneLine(name, 40)}: ${quote(value)}`),
    ];
    const details = (await session.connection.details?.(part.id))?.split("\n").map(session.secrets.inLabel) ?? [];
    const lines = [...head, ...details.flatMap((line) => line.match(PIECE_OF_A_LINE) ?? []).map(quotedLine)];
    const shown = takeWithinBytes(lines, turn.roomAfter([]), String);
    return {
      text: [
        ...shown,
        ...(shown.length < lines.length ? [`[${lines.length - shown.length} more lines are left out.]`] : []),
      ].join("\n"),
    };
  });
}
