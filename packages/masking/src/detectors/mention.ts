import { isHandle } from "../fields/guards.ts";
import { type Acceptance, acceptValue, patternDetector } from "../span.ts";

/** `@imoss84` as a word of its own. `@types/node`, `@click="…"` and `@pytest.fixture` go on as no mention does. */
const MENTION = /@(?<![^\s(,"]@)(?<value>[A-Za-z][\w-]{1,37}[A-Za-z\d])(?![\p{L}\d_/(@=-]|\.\w)/gu;

/** How much of its line is looked at, on each side. */
const REACH = 100;

/** Before a tag in a comment: ` * @param`, `// @ts-ignore`. */
const COMMENT_START = /(?:^|\n)(?: +\*|\s*\/\/) $|\/\*\*? $/;
const LINE_START = /(?:^|\n)[ \t]*$/;
/** After an at-rule or a decorator that starts its line: `@keyframes spin {`, or `@dataclass` above a class. */
const CODE_AFTER =
  /^[^\n]*[{;]\r?(?:\n|$)|^\r?\n\s*(?:@|(?:class|def|async|public|private|protected|export|fun|func)\b)/;

function acceptMention(match: RegExpExecArray): Acceptance {
  const { 0: text, 1: login = "", index, input } = match;
  const before = input.slice(Math.max(0, index - REACH), index);
  const after = input.slice(index + text.length, index + text.length + REACH);
  const isCode = COMMENT_START.test(before) || (LINE_START.test(before) && CODE_AFTER.test(after));
  return !isCode && isHandle(login) && acceptValue(match);
}

/** Logins that a comment mentions. One that is an everyday word, such as `@here`, is left. */
export const mentions = patternDetector({
  name: "a mention with @",
  kind: "USERNAME",
  pattern: MENTION,
  accept: acceptMention,
});
