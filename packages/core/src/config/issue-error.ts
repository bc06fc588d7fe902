import { z } from "zod";
import type { ConfigError } from "../errors.ts";
import { isObject, asArray, type JsonPath, getMember, resolveRef } from "../json.ts";
import { didYouMean } from "../spelling.ts";
import type { ConfigContext } from "./config-context.ts";

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a set of keys and values",
  record: "a set of keys and values",
};

/** The path of the value that an issue is about. */
export function pathOf(issue: Issue): JsonPath {
  return issue.path.filter((key) => typeof key !== "symbol");
}

/** Issues, with each about a union replaced by those of the one branch that takes a value of that type. */
export function resolveUnions(issues: readonly Issue[] = []): Issue[] {
  return issues.flatMap((issue) => {
    const isOfOtherType = ({ code, path }: Issue) =>
      path.length === 0 && (code === "invalid_type" || code === "invalid_value");
    const [branch, other] =
      issue.code === "invalid_union" ? issue.errors.filter((each) => !each.some(isOfOtherType)) : [];
    return branch && !other
      ? resolveUnions(branch).map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }))
      : [issue];
  });
}

/** The error for the issue that is best mended first. It never quotes a value, which could be a secret. */
export function issueError(
  issues: readonly Issue[],
  { value, schema, context }: { value: unknown; schema: z.ZodType; context: ConfigContext },
): ConfigError {
  // A misspelt key also shows as a missing one, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return context.error("is not valid.");
  const path = pathOf(issue);
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    const root = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
    const known = keysAt(root, root, path, value);
    const longer = known.find((name) => name === `${key}Env`);
    const hint = longer
      ? ` Secrets stay out of this file: put the name of an environment variable in "${longer}".`
      : didYouMean(key, known) ||
        ([...path, key].reduce(getMember, value) === null &&
          " If it is text after a comma, put that whole text in quotes.") ||
        ` Valid keys: ${known.join(", ")}.`;
    return context.at(...path, key).error(`unknown key "${key}".${hint}`);
  }
  return context.at(...path).error(`${complaint(issue, path.reduce(getMember, value))}.`);
}

function complaint(issue: Issue, value: unknown): string {
  const oneOf = (options: readonly unknown[]) =>
    `must be one of ${options.map((option) => JSON.stringify(option)).join(", ")}`;
  switch (issue.code) {
    case "invalid_type":
      return value === undefined ? "this key is required" : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return oneOf(issue.values);
    case "invalid_union":
      if ("options" in issue && Array.isArray(issue.options)) return oneOf(issue.options);
      return (
        [...new Set(issue.errors.flatMap(([first]) => (first ? complaint(first, value) : [])))].join(", or ") ||
        issue.message
      );
    case "invalid_key":
      return issue.issues[0]?.message ?? issue.message;
    case "too_small":
      return issue.origin === "number"
        ? `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`
        : "must not be empty";
    case "too_big":
      return `must be at most ${issue.maximum}`;
    default:
      return issue.message;
  }
}

/** The keys that a JSON Schema allows at a path. In a union, the value's `type` picks the branch. */
function keysAt(root: unknown, node: unknown, path: JsonPath, value: unknown): string[] {
  const schema = resolveRef(node, root) ?? node;
  const branches = [schema, ...asArray(getMember(schema, "oneOf")), ...asArray(getMember(schema, "anyOf"))]
    .filter(isObject)
    .filter((branch) =>
      [undefined, getMember(value, "type")].includes(getMember(getMember(branch.properties, "type"), "const")),
    );
  const [key, ...rest] = path;
  if (key === undefined)
    return branches.flatMap(({ properties }) => (isObject(properties) ? Object.keys(properties) : []));
  return branches.flatMap((branch) =>
    keysAt(
      root,
      getMember(branch.properties, key) ?? branch.items ?? branch.additionalProperties,
      rest,
      getMember(value, key),
    ),
  );
}
