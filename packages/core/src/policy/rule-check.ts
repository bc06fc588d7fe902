import type { JsonPath } from "../json.ts";
import { nearest } from "../spelling.ts";
import type { Tool } from "../tool.ts";
import type { Selector } from "./selector.ts";

/** A place in a config that names tools. */
export interface Rule {
  readonly selector: Selector;
  readonly path: JsonPath;
  /** Whether a tool is less guarded when the rule misses it, as with `deny` or a limit. */
  readonly restricts: boolean;
}

/** Something wrong with a rule. An error stops the server; a warning is only printed. */
export interface Finding {
  readonly level: "error" | "warning";
  readonly path: JsonPath;
  readonly message: string;
}

/** Reports the rules that match no tool. A restriction that just misses an exposed tool is an error. */
export function checkRules(
  rules: readonly Rule[],
  tools: readonly Tool[],
  isExposed: (tool: Tool) => boolean,
): Finding[] {
  return rules
    .filter(({ selector }) => !tools.some((tool) => selector.matches(tool)))
    .map(({ selector, path, restricts }): Finding => {
      const missed = restricts ? intended(selector, tools.filter(isExposed)) : undefined;
      const problem = `"${selector.text}" matches no tool`;
      if (missed !== undefined) {
        return {
          level: "error",
          path,
          message: `${problem}, which leaves "${missed}" unguarded. Correct or remove the rule.`,
        };
      }
      const meant = intended(selector, tools);
      return {
        level: "warning",
        path,
        message: meant === undefined ? `${problem}.` : `${problem}. Did you mean "${meant}"?`,
      };
    });
}

/** The name or tag that a selector misspells, is only the beginning of, or lists with others. A forgotten `tag:` counts. */
function intended({ text, pattern, isTag }: Selector, tools: readonly Tool[]): string | undefined {
  const tags = [...new Set(tools.flatMap((tool) => tool.tags ?? []))];
  const names = isTag ? tags : tools.flatMap((tool) => [tool.name, ...(tool.originalNames ?? [])]);
  const name =
    nearest(pattern, names) ??
    names.find((candidate) => candidate.startsWith(pattern)) ??
    pattern.split(/[\s,|]+/).flatMap((part) => (part === pattern ? [] : (nearest(part, names) ?? [])))[0];
  if (name !== undefined) return isTag ? `tag:${name}` : name;
  const tag = isTag ? undefined : nearest(text.replace(/^\w+:/, ""), tags);
  return tag && `tag:${tag}`;
}
