import { emptyFields, findDrafts } from "./drafts.ts";
import { linesWithin, findMatchingLines, normalizeText } from "./find.ts";
import { describeNode, quote } from "./quote.ts";
import { isChecked, isRow } from "./roles.ts";
import type { SceneNode, Scene } from "./scene.ts";
import type { VerbArguments } from "../protocol/arguments.ts";

/** How much of what was seen a finding quotes: about a paragraph. */
const MAX_QUOTED_LENGTH = 600;

/** A little more, so that the end of a log, with its ellipsis, is not cut a second time. */
const MAX_QUOTED_TEXT_LENGTH = MAX_QUOTED_LENGTH + 20;

/** What is asked of a scene. */
export type Condition = Pick<VerbArguments<"check">, "that" | "expected" | "find">;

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

const collapseSpaces = (text: string) => text.normalize().replace(/\s+/g, " ").trim();

/** Whether a condition searches or counts content, rather than asks one thing of an element or of the target. */
export function searchesContent({ that, find }: Condition): boolean {
  return that === "text" || that === "count" || find !== undefined;
}

/** Whether a condition is about the target as a whole, so that no element can be meant. */
export function isAboutTarget({ that }: Pick<Condition, "that">): boolean {
  return ["title", "url", "status", "exit"].includes(that);
}

/** Judges a condition on a scene, or on one of its nodes. What is only in another editable field does not count. */
export function judge(
  condition: Condition,
  scene: Scene,
  node: SceneNode | undefined,
  background: Background = {},
): Finding {
  const { text, edited = new Set() } = background;
  const drafts = searchesContent(condition) ? findDrafts(scene, edited).filter((field) => field !== node) : [];
  const searched = emptyFields(scene, drafts);
  const finding = compare(condition, searched, node && (searched.get(node.id) ?? node), text);
  const isOnlyInDraft = drafts.length > 0 && !finding.holds && compare(condition, scene, node, text).holds;
  const doubt = finding.isFinal ? undefined : scene.unreadIn(node);
  return { holds: finding.holds, seen: finding.seen, doubt, isOnlyInDraft };
}

/** A finding, and whether it stands whatever else the target holds. */
interface Comparison extends Finding {
  readonly isFinal: boolean;
}

function compare(
  { that, expected, find }: Condition,
  scene: Scene,
  node: SceneNode | undefined,
  text?: string,
): Comparison {
  const { title = "", url = "", status, exitCode } = scene.view;
  const wanted = String(expected ?? "");
  const contains = (whole: string) => collapseSpaces(whole).includes(collapseSpaces(wanted));
  const countMatches = () => findMatchingLines(find ?? "", linesWithin(node, scene), scene).length;
  const final = (holds: boolean, seen: string) => ({ holds, seen, isFinal: true });
  const subject = node ? describeNode(node) : "it";
  const reportState = (holds: boolean, state: string) => final(holds, `${subject} is ${holds ? "" : "not "}${state}`);

  switch (that) {
    case "visible": {
      if (find === undefined) return reportState(true, "visible");
      const count = countMatches();
      // What a target has lost from its scrollback would not be visible anyway.
      const hasScrollback = text !== undefined;
      return { holds: count > 0, seen: `${count} lines match`, isFinal: count > 0 || hasScrollback };
    }
    case "enabled":
      return reportState(!node?.states.includes("disabled"), "enabled");
    case "checked":
      return reportState(node !== undefined && isChecked(node), "checked");
    case "text": {
      const whole = text ?? scene.readText(node);
      const holds = contains(whole);
      const shown = text === undefined ? whole : takeEnd(whole);
      return { holds, seen: `the text is ${quote(shown, MAX_QUOTED_TEXT_LENGTH)}`, isFinal: holds };
    }
    case "value": {
      const value = node?.value ?? "";
      // A value that was cut short could still go on as wanted.
      return { holds: value === wanted, seen: `the value is ${quote(value)}`, isFinal: !wanted.startsWith(value) };
    }
    case "count": {
      const count =
        find === undefined ? listItems(node).length : Math.max(countMatches(), countLinesWith(find, text ?? ""));
      return { holds: count === Number(expected), seen: `the count is ${count}`, isFinal: count > Number(expected) };
    }
    case "title":
      return final(contains(title), `the title is ${quote(title, MAX_QUOTED_LENGTH)}`);
    case "url":
      return final(contains(url), `the URL is ${quote(url, MAX_QUOTED_LENGTH)}`);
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

/** The end of a log, from the start of a word. */
function takeEnd(log: string): string {
  return log.length > MAX_QUOTED_LENGTH ? `…${log.slice(-MAX_QUOTED_LENGTH).replace(/^\S*/, "")}` : log;
}

function countLinesWith(query: string, text: string): number {
  const phrase = normalizeText(query);
  return text.split("\n").filter((line) => normalizeText(line).includes(phrase)).length;
}

/** A list's items, a table's rows without its header, or else whatever is directly inside. */
function listItems(node: SceneNode | undefined): readonly SceneNode[] {
  if (!node) return [];
  const rows = listOutermostRows(node);
  return rows.length > 0 ? rows.filter((row) => !isHeaderRow(row)) : node.children;
}

function listOutermostRows(node: SceneNode): SceneNode[] {
  return node.children.flatMap((child) => (isRow(child) ? [child] : listOutermostRows(child)));
}

function isHeaderRow({ children }: SceneNode): boolean {
  return children.length > 0 && children.every((cell) => cell.role === "columnheader");
}

/** What a condition lacks to be judged at all, if anything. `elementWord` is what the caller's users call an element. */
export function findConditionFault(
  { that, expected, find }: Condition,
  hasElement: boolean,
  elementWord = "an element",
): string | undefined {
  const takesFind = that === "visible" || that === "count";
  const needsElement = ["visible", "count", "enabled", "checked", "value"].includes(that);
  const isNumber = ["count", "status", "exit"].includes(that);
  const isState = ["visible", "enabled", "checked"].includes(that);

  if (find !== undefined && !takesFind) return "find goes only with visible and count";
  if (needsElement && !hasElement && find === undefined) return `${that} needs ${elementWord}`;
  if (expected === undefined) return isState || that === "exit" ? undefined : `${that} needs expected`;
  if (isNumber && !/^-?\d+$/.test(String(expected))) return `${that} needs a whole number as expected`;
  if (isState && expected !== true) return `${that} takes no expected; for the opposite, use not`;
  // A field may be expected to be empty, but every text contains the empty one.
  if (that !== "value" && String(expected).trim() === "") return `${that} needs expected`;
  return undefined;
}
