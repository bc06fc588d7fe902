import { createRequire } from "node:module";
import { createContext, Script } from "node:vm";
import { Ajv2020, type KeywordDefinition, type Options } from "ajv/dist/2020.js";
import { getErrorCode } from "../errors.ts";
import { isObject, asArray, type JsonPath, mapValues } from "../json.ts";
import type { JsonSchema } from "../tool.ts";
import { explain } from "./explain.ts";

/** A value, and where it stands in the arguments. */
export interface Subject {
  readonly value: unknown;
  readonly path: JsonPath;
}

/** Gives a sentence for each thing that is wrong with the first subject that does not fit. */
export type Validator = (subjects: readonly Subject[]) => string[];

const DEADLINE_MS = 1000;

/** Below this many characters and values, checks that take linear time need no deadline, which has its own cost. */
const MAX_SIZE_WITHOUT_DEADLINE = 10_000;

const OPTIONS: Options = {
  strict: false,
  allErrors: true,
  verbose: true,
  ownProperties: true,
  // Formats in real specs are often wrong, and JSON Schema 2020-12 makes them annotations.
  validateFormats: false,
  // Compiling the meta-schema costs more than most tools' own, and Ajv checks each keyword as it compiles it.
  meta: false,
  validateSchema: false,
  inlineRefs: false,
  logger: false,
};

/** Ajv divides, and so finds that 19.99 is no multiple of 0.01. This allows for the error of that division. */
const MULTIPLE_OF: KeywordDefinition = {
  keyword: "multipleOf",
  type: "number",
  errors: false,
  error: { message: ({ schema }) => `must be a multiple of ${Number(schema)}` },
  validate: (step: number, value: number) =>
    Math.abs(value / step - Math.round(value / step)) <= Math.abs(value / step) * 2 * Number.EPSILON,
};

/** Compiles a schema so that no pattern or value can hang the process. */
export function compile(schema: JsonSchema): Validator {
  // Unions reached through references can take exponential time, and uniqueItems quadratic.
  let needsDeadline = /"(\$ref|uniqueItems)":/.test(JSON.stringify(schema));
  const regExp = (pattern: string, flags: string) => {
    const linear = compileLinear(pattern);
    needsDeadline ||= !linear;
    return linear ?? new RegExp(pattern, flags);
  };
  const validate = new Ajv2020({
    ...OPTIONS,
    code: { optimize: false, regExp: Object.assign(regExp, { code: "regExp" }) },
  })
    .removeKeyword("multipleOf")
    .addKeyword(MULTIPLE_OF)
    .compile(schema);

  return (subjects) => {
    const { value: values, size } = prepareForAjv(subjects.map(({ value }) => value));
    const check = () => {
      const misfit = subjects[asArray(values).findIndex((value) => !validate(value))];
      return misfit ? explain(validate.errors ?? [], misfit.path) : [];
    };
    return needsDeadline || size > MAX_SIZE_WITHOUT_DEADLINE ? withinDeadline(check) : check();
  };
}

/** The pattern on RE2, which never backtracks. RE2 has no lookaround and no backreferences. */
function compileLinear(pattern: string): { test(text: string): boolean; toString(): string } | undefined {
  // Most schemas have no pattern, and Ajv asks for one synchronously.
  const { RE2JS } = createRequire(import.meta.url)("re2js") as typeof import("re2js");
  try {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
    // Ajv tells patterns apart by their string form.
    return { test: (text) => compiled.test(text), toString: () => pattern };
  } catch {
    return undefined;
  }
}

const sandbox = createContext({});
const runCheck = new Script("check()");

/** Node's `vm` timeout is the one way to interrupt running code, a regular expression included. */
function withinDeadline(check: () => string[]): string[] {
  try {
    sandbox.check = check;
    return runCheck.runInContext(sandbox, { timeout: DEADLINE_MS }) as string[];
  } catch (error) {
    if (getErrorCode(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return [`checking them against the schema took more than ${DEADLINE_MS} ms; send shorter or simpler values`];
  } finally {
    sandbox.check = undefined;
  }
}

/** A value as Ajv takes it, and its rough size. Ajv knows no bigint, so each gets a nearby number of its own. */
function prepareForAjv(given: unknown): { value: unknown; size: number } {
  const standIns = new Map<bigint, number>();
  /** For each number that is in use, the last stand-in that was made from it. */
  const lastNear = new Map<number, number>();
  let size = 0;
  const visit = (value: unknown): unknown => {
    size += typeof value === "string" ? value.length : 1;
    if (Array.isArray(value)) return value.map(visit);
    if (typeof value !== "bigint") return isObject(value) ? mapValues(value, visit) : value;
    if (standIns.has(value)) return standIns.get(value);
    // Ids that differ only in their last digits round alike, and would fail `uniqueItems`.
    let number = Number(value);
    let taken = lastNear.get(number);
    while (taken !== undefined) {
      number = taken * (1 + Number.EPSILON);
      taken = lastNear.get(number);
    }
    lastNear.set(Number(value), number);
    lastNear.set(number, number);
    standIns.set(value, number);
    return number;
  };
  return { value: visit(given), size };
}
