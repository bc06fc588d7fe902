import { REDACTED, SurfaceError } from "@yamkit/core";
import { fitting } from "../scene/fitting.ts";
import { labelOf } from "../scene/identity.ts";
import { lineOf } from "../scene/outline.ts";
import { mention, oneLine, quote, quotedLine } from "../scene/quote.ts";
import { ancestorsOf, type Part } from "../scene/scene.ts";
import { wholeText } from "./check.ts";
import type { Answer, Turn } from "./turn.ts";

const LONGEST_VALUE = 2 ** 20;

/** A longer line is broken at a space, so that a reply can end within it. */
const PIECE_OF_A_LINE = /[^]{1,400}$|[^]{200,400}\s|[^]{1,400}/gu;

/** `surface_read`. */
export function read(turn: Turn<"read">): Promise<Answer> {
  const { session } = turn;
  const { what, cursor, name } = turn.call.args;
  const { ref, offset } = cursor ? session.cursors.get(cursor, "read") : { ref: turn.call.args.ref, offset: 0 };
  if (!ref && (what === "value" || what === "attribute"))
    throw new SurfaceError("INVALID_ARGUMENT", `${what} needs a ref.`);
  if (what === "attribute" && !name)
    throw new SurfaceError("INVALID_ARGUMENT", "attribute needs a name, such as href.");

  return session.inTurn(async () => {
    const scene = await session.look();
    const part = ref ? session.refs.resolve(ref, scene, { isRead: true }) : undefined;
    turn.trace(scene, part);
    turn.deeds.push(`read ${what}${part ? ` of ${mention(part)}` : ""}`);
    let value: string | undefined;
    if (what === "title" || what === "url") value = scene.view[what];
    else if (!part) value = (await wholeText(turn)) ?? scene.textOf();
    else if (what === "attribute") value = await attributeOf(part, name ?? "", turn);
    else
      value =
        part.value ??
        (what === "value" && part.children.length === 0 && part.role !== "text" ? "" : scene.textOf(part));
    if (value === undefined) return { text: `There is no such ${what}.` };

    const lines = value.split(/\r\n|[\r\n]/).flatMap((line) => line.match(PIECE_OF_A_LINE) ?? [""]);
    const shown = fitting(lines.slice(offset), turn.roomAfter([]), quotedLine);
    const end = offset + shown.length;
    const next = end < lines.length && session.cursors.add({ verb: "read", offset: end, ref });
    const note = next
      ? [`[Lines ${offset + 1}-${end} of ${lines.length}. For the rest, call surface_read with cursor "${next}".]`]
      : [];
    return { text: [...shown, ...note].join("\n") || ">", value: value.slice(0, LONGEST_VALUE) };
  });
}

async function attributeOf(part: Part, name: string, { session }: Turn): Promise<string | undefined> {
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
    const row = labelOf(part, scene);
    const around = ancestorsOf(part).filter(({ role }) => role !== "generic");
    const head = [
      `${lineOf(part, undefined).text} [${session.refs.of(part, scene)}]`,
      ...(row ? [`row: ${quote(row)}`] : []),
      ...(around.length > 0 ? [`inside: ${around.slice(0, 6).reverse().map(mention).join(" > ")}`] : []),
      ...Object.entries(part.attributes).map(([name, value]) => `${oneLine(name, 40)}: ${quote(value)}`),
    ];
    const details = (await session.connection.details?.(part.id))?.split("\n").map(session.secrets.inLabel) ?? [];
    const lines = [...head, ...details.flatMap((line) => line.match(PIECE_OF_A_LINE) ?? []).map(quotedLine)];
    const shown = fitting(lines, turn.roomAfter([]), String);
    return {
      text: [
        ...shown,
        ...(shown.length < lines.length ? [`[${lines.length - shown.length} more lines are left out.]`] : []),
      ].join("\n"),
    };
  });
}
