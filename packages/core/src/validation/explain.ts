import type { ErrorObject } from "ajv";
import { formatPath, isObject, asArray, type JsonObject, type JsonPath, pointerKeys } from "../json.ts";
import { didYouMean, excerpt } from "../spelling.ts";

const MAX_ERRORS_READ = 500;
const MAX_PROBLEMS = 10;
const MAX_CHOICES = 30;

type Failure = ErrorObject<string, JsonObject>;

/** Turns Ajv's errors into sentences that name the argument and what is allowed. They never quote a value. */
export function explain(errors: readonly ErrorObject[], path: JsonPath): string[] {
  const prefix = path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
  const failures = errors
    .slice(0, MAX_ERRORS_READ)
    .map((error): Failure => ({ ...error, instancePath: prefix + error.instancePath }));
  const unions = failures.filter(({ keyword }) => keyword === "anyOf" || keyword === "oneOf");
  const problems = new Set<string>();
  for (const [pointer, group] of groupByPlace(failures)) {
    const isUnion = unions.some((union) => union.instancePath === pointer);
    const details = group.filter((failure) => !unions.includes(failure) && failure.keyword !== "if");
    const isDeeper = failures.some((failure) => failure.instancePath.startsWith(`${pointer}/`));
    const wrongTypes = details.filter(({ keyword }) => keyword === "type");
    // Once a branch of a union has the value's type, what the other branches want is noise.
    const ofRightType = details.filter(
      ({ parentSchema }) => !wrongTypes.some((wrong) => wrong.parentSchema === parentSchema),
    );
    const types = [...new Set(wrongTypes.flatMap(({ params }) => [params.type].flat()))].join(" or ");
    const enums = details.filter(({ keyword }) => keyword === "enum").map(sentence);
    const hasRightType = wrongTypes.length === 0 || (isUnion && (isDeeper || ofRightType.length > 0));
    const sentences = [
      ...new Set(hasRightType ? ofRightType.map(sentence) : [`${nameOf(pointer)} must be ${types}`, ...enums]),
    ];
    if (isUnion && sentences.length > 0) problems.add(sentences.slice(0, MAX_PROBLEMS).join("; or "));
    else if (isUnion && !isDeeper) problems.add(`${nameOf(pointer)} must fit exactly one of its forms`);
    else for (const problem of sentences) problems.add(problem);
  }
  const shown = [...problems].slice(0, MAX_PROBLEMS);
  return problems.size > shown.length ? [...shown, "and more"] : shown;
}

function groupByPlace(failures: readonly Failure[]): Map<string, Failure[]> {
  const groups = new Map<string, Failure[]>();
  for (const failure of failures)
    groups.set(failure.instancePath, [...(groups.get(failure.instancePath) ?? []), failure]);
  return groups;
}

function sentence({ keyword, instancePath, params, message, parentSchema }: Failure): string {
  switch (keyword) {
    case "required":
      return `${nameOf(instancePath, String(params.missingProperty))} is required`;
    case "additionalProperties": {
      const key = String(params.additionalProperty);
      const known = isObject(parentSchema?.properties) ? Object.keys(parentSchema.properties) : [];
      const hint =
        didYouMean(key, known) || (known.length > 0 ? ` Allowed: ${choices(known)}` : " None is allowed here");
      return `${nameOf(instancePath, key)} is unknown.${hint}`;
    }
    case "enum":
      return `${nameOf(instancePath)} must be one of ${choices(asArray(params.allowedValues))}`;
    case "const":
      return `${nameOf(instancePath)} must be ${JSON.stringify(params.allowedValue)}`;
    case "not":
      return `${nameOf(instancePath)} has a value that is not allowed`;
    case "false schema":
      return `${nameOf(instancePath)} is not allowed`;
    default:
      return `${nameOf(instancePath)} ${message?.replace("NOT", "not")}`;
  }
}

function choices(values: readonly unknown[]): string {
  const shown = values.slice(0, MAX_CHOICES).map((value) => JSON.stringify(value));
  return values.length > shown.length
    ? `${shown.join(", ")} and ${values.length - shown.length} more`
    : shown.join(", ");
}

function nameOf(pointer: string, ...members: string[]): string {
  const path = [...pointerKeys(pointer).map((key) => (/^\d{1,9}$/.test(key) ? Number(key) : key)), ...members];
  return path.length > 0 ? `"${excerpt(formatPath(path), 200)}"` : "the arguments";
}
