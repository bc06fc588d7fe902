import { RE2JS } from "re2js";
import type { Field } from "../fields/field.ts";
import { foldKey, type PathRule } from "../fields/path-rules.ts";
import { BUILT_IN_KINDS, type Detector, LITERAL, type Span } from "../span.ts";
import type { Fail } from "./fail.ts";

const KEYS = ["kinds", "columnRules", "regexRules", "skipFields", "keepValues"];

/** One to three words in capitals, of up to twenty characters each: `BADGE`, `ORDER_ID`. */
const KIND_NAME = /^[A-Z][A-Z\d]{0,19}(_[A-Z][A-Z\d]{0,19}){0,2}$/;

/** A star between the names of a path, which would stand for no key: `users.*.name`. */
const WILDCARD = /\.\*+\./;

/** A profile as a file or an object spells it. */
export interface ProfileSettings {
  /** The default is every built-in kind. A kind of your own needs a rule. */
  readonly kinds?: readonly string[];
  /** Kind → field names or paths such as `repository.name`, in any spelling. */
  readonly columnRules?: Readonly<Record<string, string | readonly string[]>>;
  /** Kind → patterns, in RE2's syntax. */
  readonly regexRules?: Readonly<Record<string, string | readonly string[]>>;
  /** Names or paths of fields that are never masked. */
  readonly skipFields?: readonly string[];
  /** Values that are never masked, wherever they stand. */
  readonly keepValues?: readonly string[];
}

/** Checked settings. */
export interface ProfileRules {
  readonly kinds: ReadonlySet<string>;
  readonly fieldRules: readonly PathRule[];
  readonly keepValues: readonly string[];
  readonly detectors: readonly Detector[];
}

/** One entry of `columnRules` or `regexRules`. */
interface Rule {
  readonly path: readonly string[];
  readonly kind: string;
  /** Its field names or its patterns. */
  readonly texts: readonly string[];
}

/** Checks a profile's settings. Anything that would make a rule do nothing is an error. */
export function readProfile(settings: unknown, detectors: readonly Detector[], fail: Fail): ProfileRules {
  const sections = readSections(settings, fail);
  const columnRules = readRules(sections, "columnRules", fail);
  const regexRules = readRules(sections, "regexRules", fail);
  const rules = [...columnRules, ...regexRules];
  for (const { path, texts } of rules) {
    if (texts.length === 0) fail(path, "is empty, so this rule would do nothing.");
  }

  const detectable = [...BUILT_IN_KINDS, ...detectors.flatMap(({ kinds }) => kinds)];
  const kinds = sections.has("kinds") ? readTexts(sections.get("kinds"), ["kinds"], fail).map(toKind) : detectable;
  checkKinds(kinds, detectable, rules, fail);

  const fieldRules = readFieldRules(columnRules, sections.get("skipFields"), fail);
  const keepValues = readTexts(sections.get("keepValues"), ["keepValues"], fail).map((value) => value.trim());
  const fromPatterns = regexRules.flatMap(({ path, kind, texts }) =>
    texts.map((pattern, index) => createRegexDetector(kind, pattern, (problem) => fail([...path, index], problem))),
  );
  return { kinds: new Set(kinds), fieldRules, keepValues, detectors: [...detectors, ...fromPatterns] };
}

/** The skipped fields come last, so that they beat every other rule. */
function readFieldRules(columnRules: readonly Rule[], skipFields: unknown, fail: Fail): PathRule[] {
  const createRules = (paths: readonly string[], place: readonly string[], field: Field) =>
    paths.map((path, index) => {
      if (WILDCARD.test(path)) {
        fail(
          [...place, index],
          `"${path}" has a wildcard. Leave it out: a path matches at any depth, and through lists.`,
        );
      }
      return { path, field };
    });
  const hidden = columnRules.flatMap(({ path, kind, texts }) =>
    createRules(texts, path, { kind, covers: "all", rule: `columnRules.${kind}` }),
  );
  const skipped = createRules(readTexts(skipFields, ["skipFields"], fail), ["skipFields"], { role: "skip" });
  return [...hidden, ...skipped];
}

function readSections(settings: unknown, fail: Fail): Map<string, unknown> {
  if (settings === undefined || settings === null) fail([], "is empty. For the defaults, use the built-in profile.");
  const sections = new Map(readEntries(settings, [], fail));
  for (const key of sections.keys()) {
    if (!KEYS.includes(key) && key !== "$schema") fail([key], `unknown key "${key}". ${hint(key, KEYS)}`);
  }
  return sections;
}

function readRules(sections: ReadonlyMap<string, unknown>, section: string, fail: Fail): Rule[] {
  return readEntries(sections.get(section) ?? {}, [section], fail).map(([key, value]) => {
    const path = [section, key];
    return { path, kind: toKind(key), texts: readTexts(value, path, fail) };
  });
}

function readEntries(value: unknown, path: readonly string[], fail: Fail): [string, unknown][] {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    fail(path, "must be a set of keys and values.");
  return Object.entries(value);
}

/** A list of texts. One text alone counts as a list. */
function readTexts(value: unknown, path: readonly string[], fail: Fail): string[] {
  const items: unknown[] = [value ?? []].flat();
  return items.map((item, index) => {
    if (typeof item !== "string" || item.trim() === "") fail([...path, index], "must be text.");
    return item;
  });
}

function toKind(text: string): string {
  return text.trim().toUpperCase();
}

/** Each kind needs a detector or a rule, and each rule needs its kind to be listed. */
function checkKinds(kinds: readonly string[], detectable: readonly string[], rules: readonly Rule[], fail: Fail): void {
  if (kinds.length === 0) fail(["kinds"], "is empty, so nothing would be masked.");
  for (const [index, kind] of kinds.entries()) {
    const path = ["kinds", index];
    if (!KIND_NAME.test(kind) || kind === LITERAL) {
      fail(path, `"${kind}" cannot name a kind. Use words such as ORDER_ID, other than ${LITERAL}.`);
    }
    if (!detectable.includes(kind) && !rules.some((rule) => rule.kind === kind)) {
      fail(path, `unknown kind "${kind}": it is not built in and has no rule. ${hint(kind, BUILT_IN_KINDS)}`);
    }
  }
  for (const { path, kind } of rules) {
    if (!kinds.includes(kind))
      fail(path, `the kind "${kind}" is not in "kinds", so this rule would do nothing. ${hint(kind, kinds)}`);
  }
}

/** A detector for a user's pattern. RE2 runs it in linear time, so no input can make it hang. */
function createRegexDetector(kind: string, pattern: string, fail: (problem: string) => never): Detector {
  let compiled: RE2JS;
  try {
    compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
  } catch (error) {
    fail(
      `the pattern cannot run (${(error as Error).message}). Patterns run in linear time, so they have no lookaround and no backreferences.`,
    );
  }
  if (pattern.includes("\b"))
    fail("the pattern holds a backspace, which is what \\b means between double quotes. Use single quotes, or \\\\b.");
  if (compiled.test("")) fail("the pattern matches empty text. Make it need at least one character.");
  return {
    name: `regexRules.${kind}`,
    kinds: [kind],
    *detect(text): Generator<Span> {
      if (!compiled.test(text)) return;
      const matcher = compiled.matcher(text);
      while (matcher.find()) yield { start: matcher.start(), end: matcher.end(), kind };
    },
  };
}

/** Offers the choice that what was typed is a slip for, or else all of them. */
function hint(typed: string, choices: readonly string[]): string {
  const near = choices.find((choice) => isSlip(foldKey(typed), choice));
  return near ? `Did you mean "${near}"?` : `The choices: ${choices.join(", ")}.`;
}

/** A slip has about the same length and all but one of the same letters, in any order: `EMIAL`, `columnRule`. */
function isSlip(letters: string, choice: string): boolean {
  const wanted = foldKey(choice);
  const differences = countMissing(letters, wanted) + countMissing(wanted, letters);
  return differences <= 1 && Math.abs(choice.length - letters.length) <= 2;
}

function countMissing(letters: string, from: string): number {
  return letters.split("").filter((letter) => !from.includes(letter)).length;
}
