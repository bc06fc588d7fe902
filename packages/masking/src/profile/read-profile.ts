import { RE2JS } from "re2js";
import { foldKey } from "../fields/field-rules.ts";
import { BUILT_IN_KINDS, type Detector, LITERAL, type Span } from "../span.ts";

const KEYS = ["kinds", "columnRules", "regexRules", "skipFields"];

/** A profile as a file or an object spells it. */
export interface ProfileSettings {
  /** The default is every built-in kind. A kind of your own needs a rule. */
  readonly kinds?: readonly string[];
  /** Kind → field names, in any spelling. */
  readonly columnRules?: Readonly<Record<string, string | readonly string[]>>;
  /** Kind → patterns, in RE2's syntax. */
  readonly regexRules?: Readonly<Record<string, string | readonly string[]>>;
  /** Fields that are never masked. */
  readonly skipFields?: readonly string[];
}

/** Checked settings. Field names are folded. */
export interface ProfileRules {
  readonly kinds: ReadonlySet<string>;
  readonly columns: ReadonlyMap<string, string>;
  readonly skipped: ReadonlySet<string>;
  readonly detectors: readonly Detector[];
}

/** Throws the error for a place in a profile. */
export type Fail = (path: readonly (string | number)[], problem: string) => never;

/** Checks a profile's settings. Anything that would make a rule do nothing is an error. */
export function readProfile(settings: unknown, detectors: readonly Detector[], fail: Fail): ProfileRules {
  const entriesAt = (value: unknown, ...path: string[]): [string, unknown][] => {
    if (typeof value !== "object" || Array.isArray(value)) fail(path, "must be a set of keys and values.");
    return Object.entries(value ?? {});
  };
  const textsAt = (value: unknown, ...path: string[]): string[] =>
    [value ?? []]
      .flat()
      .map((item: unknown, index) =>
        typeof item === "string" && item.trim() !== "" ? item : fail([...path, index], "must be text."),
      );

  const top = new Map(entriesAt(settings ?? fail([], "is empty. For the defaults, use the built-in profile.")));
  for (const key of top.keys())
    if (!KEYS.includes(key) && key !== "$schema") fail([key], `unknown key "${key}". ${hint(key, KEYS)}`);
  const rulesAt = (section: string) =>
    entriesAt(top.get(section) ?? {}, section).map(([key, value]) => ({
      path: [section, key],
      kind: key.trim().toUpperCase(),
      texts: textsAt(value, section, key),
    }));
  const [columnRules, regexRules] = [rulesAt("columnRules"), rulesAt("regexRules")];

  for (const { path, texts } of [...columnRules, ...regexRules])
    if (texts.length === 0) fail(path, "is empty, so this rule would do nothing.");

  const supplied = detectors.flatMap(({ kinds }) => kinds);
  const listed = top.has("kinds")
    ? textsAt(top.get("kinds"), "kinds").map((kind) => kind.trim().toUpperCase())
    : [...BUILT_IN_KINDS, ...supplied];
  if (listed.length === 0) fail(["kinds"], "is empty, so nothing would be masked.");
  const findable = new Set([
    ...BUILT_IN_KINDS,
    ...supplied,
    ...[...columnRules, ...regexRules].map(({ kind }) => kind),
  ]);
  for (const [index, kind] of listed.entries()) {
    if (!/^[A-Z][A-Z\d]{0,19}(_[A-Z][A-Z\d]{0,19}){0,2}$/.test(kind) || kind === LITERAL)
      fail(["kinds", index], `"${kind}" cannot name a kind. Use words such as ORDER_ID, other than ${LITERAL}.`);
    if (!findable.has(kind))
      fail(
        ["kinds", index],
        `unknown kind "${kind}": it is not built in and has no rule. ${hint(kind, BUILT_IN_KINDS)}`,
      );
  }
  for (const { path, kind } of [...columnRules, ...regexRules]) {
    if (!listed.includes(kind))
      fail(path, `the kind "${kind}" is not in "kinds", so this rule would do nothing. ${hint(kind, listed)}`);
  }

  return {
    kinds: new Set(listed),
    columns: new Map(columnRules.flatMap(({ kind, texts }) => texts.map((name) => [foldKey(name), kind] as const))),
    skipped: new Set(textsAt(top.get("skipFields"), "skipFields").map(foldKey)),
    detectors: [
      ...detectors,
      ...regexRules.flatMap(({ path, kind, texts }) =>
        texts.map((pattern, index) => linearDetector(kind, pattern, (problem) => fail([...path, index], problem))),
      ),
    ],
  };
}

function linearDetector(kind: string, pattern: string, fail: (problem: string) => never): Detector {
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
    kinds: [kind],
    *detect(text): Generator<Span> {
      if (!compiled.test(text)) return;
      for (const matcher = compiled.matcher(text); matcher.find(); )
        yield { start: matcher.start(), end: matcher.end(), kind };
    },
  };
}

/** Offers the choice that shares most of its letters with what was typed, or else all of them. */
function hint(typed: string, choices: readonly string[]): string {
  const letters = foldKey(typed);
  const strays = (from: string, other: string) => from.split("").filter((letter) => !other.includes(letter)).length;
  const near = choices.find(
    (choice) =>
      strays(letters, foldKey(choice)) + strays(foldKey(choice), letters) <= 1 &&
      Math.abs(choice.length - letters.length) <= 2,
  );
  return near ? `Did you mean "${near}"?` : `The choices: ${choices.join(", ")}.`;
}
