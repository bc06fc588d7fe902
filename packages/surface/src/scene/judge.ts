import { linesWithin, matching } from "./find.ts";
import { mention, quote } from "./quote.ts";
import { isChecked, isRow } from "./roles.ts";
import type { Part, Scene } from "./scene.ts";
import type { ArgumentsOf } from "../tools/arguments.ts";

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
