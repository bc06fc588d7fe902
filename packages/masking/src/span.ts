/** The kinds that need no profile of your own. */
export const BUILT_IN_KINDS = [
  "NAME",
  "EMAIL",
  "PHONE",
  "CARD",
  "IBAN",
  "SSN",
  "IP",
  "ADDRESS",
  "SECRET",
  "BIRTH_DATE",
  "ID_NUMBER",
  "BANK_ACCOUNT",
  "USERNAME",
  "LOCATION",
] as const;

/** One of {@link BUILT_IN_KINDS}. */
export type BuiltInKind = (typeof BUILT_IN_KINDS)[number];

/** The kind of input that only looks like a token, and is masked so that it comes back as itself. */
export const LITERAL = "TEXT";

/** A piece of text to hide, in UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly kind: string;
  /** What found it, for people. */
  readonly rule?: string | undefined;
}

/** No spans. Most strings have none, so they share one list. */
export const NOTHING: readonly never[] = [];

/** Finds personal data in free text. */
export interface Detector {
  /** What `--explain` calls it: `the pattern of an email address`. */
  readonly name?: string | undefined;
  /** Every kind that it can report. */
  readonly kinds: readonly string[];
  detect(text: string): Iterable<Span>;
}

/** What to hide of a match: all of it, nothing, or the text between two offsets. */
export type Acceptance = boolean | readonly [start: number, end: number];

/** A regular expression that finds one kind. */
export interface PatternRule {
  readonly name: string;
  readonly kind: BuiltInKind;
  /** With the `g` flag. */
  readonly pattern: RegExp;
  /** By default, all of every match is hidden. */
  readonly accept?: (match: RegExpExecArray) => Acceptance;
}

/** A detector of one kind. */
export function patternDetector({ name, kind, pattern, accept }: PatternRule): Detector {
  return {
    name,
    kinds: [kind],
    detect(text) {
      let spans: Span[] | undefined;
      pattern.lastIndex = 0;
      for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
        const verdict = accept?.(match) ?? true;
        if (verdict === false) continue;
        const start = verdict === true ? match.index : verdict[0];
        const end = verdict === true ? match.index + match[0].length : verdict[1];
        spans ??= [];
        spans.push({ start, end, kind });
        pattern.lastIndex = Math.max(end, match.index + 1);
      }
      return spans ?? NOTHING;
    },
  };
}

/** The end of a match that its group called `value` holds, for a pattern that starts with a label. Without one, all of it. */
export function acceptValue({ 0: text, index, groups }: RegExpExecArray): Acceptance {
  const end = index + text.length;
  return [end - (groups?.value ?? text).length, end];
}

/** How far from a match a cue is looked for, in characters: a short clause before it, and a word or two after it. */
const CUE_REACH_BEFORE = 50;
const CUE_REACH_AFTER = 20;

/** Whether a word that fits `cue` stands shortly before or just after a match, as "phone" does in "phone: 5550132". */
export function hasCue(match: RegExpExecArray, cue: RegExp): boolean {
  const { input, index: start } = match;
  const end = start + match[0].length;
  return (
    cue.test(input.slice(Math.max(0, start - CUE_REACH_BEFORE), start)) ||
    cue.test(input.slice(end, end + CUE_REACH_AFTER))
  );
}
