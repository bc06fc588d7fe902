import { draftsIn, withEmptied } from "./drafts.ts";
import { linesWithin, matching, normalizeText } from "./find.ts";
import { describeNode, quote } from "./quote.ts";
import { isChecked, isRow } from "./roles.ts";
import type { SceneNode, Scene } from "./scene.ts";
import type { ArgumentsOf } from "../protocol/arguments.ts";

const MAX_QUOTED = 600;

/** What is asked of a scene. */
export type Condition = Pick<ArgumentsOf<"check">, "that" | "expected" | "find">;

/** Whether a condition holds, and what was seen. */
export interface Finding {
  readonly holds: boolean;
  readonly seen: string;
  /** The note on content that was not read, if that content could give the other answer. */
  readonly doubt?: string | undefined;
  /** Whether it would hold if the content of editable fields counted. */
  readonly isOnlyInDraft?: boolean;
}

/** What is known of a target beside its scene. */
export interface Background {
  /** All its text, if it has more than its scene. */
  readonly text?: string | undefined;
  /** The ids of the fields that the session has edited. */
  readonly edited?: ReadonlySet<string>;
}

const squeezed = (text: string) => text.normalize().replace(/\s+/g, " ").trim();

/** Whether a condition searches or counts content, rather than asks one thing of an element or of the target. */
export function searchesContent({ that, find }: Condition): boolean {
  return that === "text" || that === "count" || find !== undefined;
}

/** Whether a condition is about the target as a whole, so that no element can be meant. */
export function isAboutTarget({ that }: Pick<Condition, "that">): boolean {
  return ["title", "url", "status", "exit"].includes(that);
}

/** Judges a condition on a scene, or on one part of it. What is only in another editable field does not count. */
export function judge(
  condition: Condition,
  scene: Scene,
  part: SceneNode | undefined,
  background: Background = {},
): Finding {
  const { text, edited = new Set() } = background;
  const drafts = searchesContent(condition) ? draftsIn(scene, edited).filter((field) => field !== part) : [];
  const searched = withEmptied(scene, drafts);
  const finding = compare(condition, searched, part && (searched.get(part.id) ?? part), text);
  const isOnlyInDraft = drafts.length > 0 && !finding.holds && compare(condition, scene, part, text).holds;
  const unread = finding.isFinal ? undefined : scene.unreadIn(part);
  return { holds: finding.holds, seen: finding.seen, doubt: unread, isOnlyInDraft };
}

/** A finding, and whether it stands whatever else the target holds. */
interface Comparison extends Finding {
  readonly isFinal: boolean;
}

function compare(
  { that, expected, find }: Condition,
  scene: Scene,
  part: SceneNode | undefined,
  text?: string,
): Comparison {
  const { title = "", url = "", status, exitCode } = scene.view;
  const wanted = String(expected ?? "");
  const contains = (whole: string) => squeezed(whole).includes(squeezed(wanted));
  const found = () => matching(find ?? "", linesWithin(part, scene), scene).length;
  const final = (holds: boolean, seen: string) => ({ holds, seen, isFinal: true });
  const inState = (holds: boolean, word: string) =>
    final(holds, `${part ? describeNode(part) : "it"} is ${holds ? "" : "not "}${word}`);

  switch (that) {
    case "visible": {
      if (find === undefined) return inState(true, "visible");
      const count = found();
      // What a target has lost from its scrollback would not be visible anyway.
      const hasScrollback = text !== undefined;
      return { holds: count > 0, seen: `${count} lines match`, isFinal: count > 0 || hasScrollback };
    }
    case "enabled":
      return inState(!part?.states.includes("disabled"), "enabled");
    case "checked":
      return inState(part !== undefined && isChecked(part), "checked");
    case "text": {
      const whole = text ?? scene.textOf(part);
      const holds = contains(whole);
      const shown = text === undefined ? whole : endOf(whole);
      return { holds, seen: `the text is ${quote(shown, MAX_QUOTED + 20)}`, isFinal: holds };
    }
    case "value": {
      const value = part?.value ?? "";
      return { holds: value === wanted, seen: `the value is ${quote(value)}`, isFinal: !wanted.startsWith(value) };
    }
    case "count": {
      const count = find === undefined ? itemsIn(part).length : Math.max(found(), linesHolding(find, text ?? ""));
      return { holds: count === Number(expected), seen: `the count is ${count}`, isFinal: count > Number(expected) };
    }
    case "title":
      return final(contains(title), `the title is ${quote(title, MAX_QUOTED)}`);
    case "url":
      return final(contains(url), `the URL is ${quote(url, MAX_QUOTED)}`);
    case "status":
      return final(
        status === Number(expected),
        status === undefined ? "there is no status" : `the status is ${status}`,
      );
    case "exit":
      if (exitCode === undefined) return final(false, "the program is still running");
      return final(expected === undefined || exitCode === Number(expected), `the exit code is ${exitCode}`);
  }
}

/** The latest part of a log, from the start of a word. */
function endOf(log: string): string {
  return log.length > MAX_QUOTED ? `…${log.slice(-MAX_QUOTED).replace(/^\S*/, "")}` : log;
}

function linesHolding(query: string, text: string): number {
  const phrase = normalizeText(query);
  return text.split("\n").filter((line) => normalizeText(line).includes(phrase)).length;
}

/** A list's items, a table's rows without its header, or else whatever is directly inside. */
function itemsIn(part: SceneNode | undefined): readonly SceneNode[] {
  if (!part) return [];
  const nearest = (outer: SceneNode): SceneNode[] =>
    outer.children.flatMap((child) => (isRow(child) ? [child] : nearest(child)));
  const rows = nearest(part);
  const isHeader = ({ children }: SceneNode) =>
    children.length > 0 && children.every((cell) => cell.role === "columnheader");
  return rows.length > 0 ? rows.filter((row) => !isHeader(row)) : part.children;
}

/** What a condition lacks to be judged at all, if anything. */
export function findConditionFault({ that, expected, find }: Condition, hasElement: boolean): string | undefined {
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
