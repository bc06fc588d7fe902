import { setTimeout as sleep } from "node:timers/promises";
import { SurfaceError } from "@yamkit/core";
import { linesWithin, matching } from "../scene/find.ts";
import { mention, quote } from "../scene/quote.ts";
import { isChecked, isRow } from "../scene/roles.ts";
import type { Part, Scene } from "../scene/scene.ts";
import type { ArgumentsOf } from "../tools/arguments.ts";
import { Explained } from "./failure.ts";
import type { Answer, Turn } from "./turn.ts";

const DEFAULT_WAIT_MS = 5000;
const LONGEST_PAUSE_MS = 200;

/** What is asked of a scene. */
export type Condition = Pick<ArgumentsOf<"check">, "that" | "expected" | "find">;

/** Whether a condition holds, and what was seen. */
export interface Finding {
  readonly holds: boolean;
  readonly seen: string;
}

const squeezed = (text: string) => text.normalize().replace(/\s+/g, " ").trim();

/** Judges a condition on a scene. `text` is all the target's text, if it has more than its scene. */
export function judge(
  { that, expected, find }: Condition,
  scene: Scene,
  part: Part | undefined,
  text?: string,
): Finding {
  const { title = "", url = "", status, exitCode } = scene.view;
  const wanted = String(expected ?? "");
  const containedIn = (whole: string, what: string): Finding => {
    const isLog = whole === text;
    const shown = isLog && whole.length > 600 ? `…${whole.slice(-600).replace(/^\S*/, "")}` : whole;
    return { holds: squeezed(whole).includes(squeezed(wanted)), seen: `${what} is ${quote(shown, 620)}` };
  };
  const found = () => matching(find ?? "", linesWithin(part, scene), scene).length;
  const inState = (holds: boolean, word: string) => ({
    holds,
    seen: `${part ? mention(part) : "it"} is ${holds ? "" : "not "}${word}`,
  });

  switch (that) {
    case "visible":
      return find === undefined ? inState(true, "visible") : { holds: found() > 0, seen: `${found()} lines match` };
    case "enabled":
      return inState(!part?.states.includes("disabled"), "enabled");
    case "checked":
      return inState(part !== undefined && isChecked(part), "checked");
    case "text":
      return containedIn(text ?? scene.textOf(part), "the text");
    case "value":
      return { holds: (part?.value ?? "") === wanted, seen: `the value is ${quote(part?.value ?? "")}` };
    case "count": {
      const count = find === undefined && part ? itemsIn(part).length : found();
      return { holds: count === Number(expected), seen: `the count is ${count}` };
    }
    case "title":
      return containedIn(title, "the title");
    case "url":
      return containedIn(url, "the URL");
    case "status":
      return {
        holds: status === Number(expected),
        seen: status === undefined ? "there is no status" : `the status is ${status}`,
      };
    case "exit":
      if (exitCode === undefined) return { holds: false, seen: "the program is still running" };
      return { holds: expected === undefined || exitCode === Number(expected), seen: `the exit code is ${exitCode}` };
  }
}

/** A list's items, a table's rows without its header, or else whatever is directly inside. */
function itemsIn(part: Part): readonly Part[] {
  const nearest = (outer: Part): Part[] => outer.children.flatMap((child) => (isRow(child) ? [child] : nearest(child)));
  const rows = nearest(part);
  const isHeader = ({ children }: Part) =>
    children.length > 0 && children.every((cell) => cell.role === "columnheader");
  return rows.length > 0 ? rows.filter((row) => !isHeader(row)) : part.children;
}

/** What a condition lacks to be judged at all, if anything. */
export function faultOf({ that, expected, find }: Condition, hasElement: boolean): string | undefined {
  const mayFind = that === "visible" || that === "count";
  if (find !== undefined && !mayFind) return "find goes only with visible and count";
  if ((mayFind || ["enabled", "checked", "value"].includes(that)) && !hasElement && find === undefined)
    return `${that} needs an element`;
  if (["count", "status", "exit"].includes(that) && expected !== undefined && !/^-?\d+$/.test(String(expected)))
    return `${that} needs a whole number as expected`;
  if (["visible", "enabled", "checked"].includes(that))
    return expected === undefined || expected === true
      ? undefined
      : `${that} takes no expected; for the opposite, use not`;
  const isEmpty = expected === undefined || (that !== "value" && String(expected).trim() === "");
  return isEmpty && that !== "exit" ? `${that} needs expected` : undefined;
}

/** `surface_check`. */
export async function check(turn: Turn<"check">): Promise<Answer> {
  const { session, signal } = turn;
  const { args } = turn.call;
  const { that, ref, expected, not = false, timeoutMs = DEFAULT_WAIT_MS } = args;
  const fault = faultOf(args, Boolean(ref));
  if (fault) throw new SurfaceError("INVALID_ARGUMENT", `${fault.replace("an element", "a ref")}.`);
  const claim = [not ? "not" : [], that, expected === undefined ? [] : quote(session.secrets.inData(String(expected)))]
    .flat()
    .join(" ");
  turn.deeds.push(`check ${claim}`);

  const attempt = async (): Promise<Finding> => {
    const scene = await session.look();
    turn.traces.length = 0;
    if (ref && that === "visible" && session.refs.isGone(ref, scene)) {
      turn.trace(scene).goneElement = session.refs.elementOf(ref);
      return { holds: false, seen: `${ref} is gone` };
    }
    const part = ref ? session.refs.resolve(ref, scene, { isRead: true }) : undefined;
    turn.trace(scene, part);
    const text = that === "text" && !part ? await wholeText(turn) : undefined;
    // The scene hides secrets, so one that is expected is looked for as hidden too.
    const hidden = { ...args, expected: typeof expected === "string" ? session.secrets.inData(expected) : expected };
    const finding = judge(args, scene, part, text);
    return finding.holds || hidden.expected === expected ? finding : judge(hidden, scene, part, text);
  };

  const deadline = Date.now() + timeoutMs;
  for (let pause = 10; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const { holds, seen } = await session.inTurn(attempt);
    if (holds !== not) return { text: `Holds: ${claim}.` };
    const isOver = session.scene.view.exitCode !== undefined;
    if (Date.now() >= deadline || isOver) throw new Explained("CHECK_FAILED", `Expected ${claim}, but ${seen}.`);
    await sleep(Math.min(pause, deadline - Date.now()), undefined, { signal });
  }
}

/** The text of a target that has more than it shows, without secrets. */
export async function wholeText({ session }: Turn): Promise<string | undefined> {
  return (await session.connection.text?.())?.split("\n").map(session.secrets.inText).join("\n");
}
