import { createContext, Script } from "node:vm";
import { Ajv2020, type Options } from "ajv/dist/2020.js";
import { RE2JS } from "re2js";
import { codeOf } from "../errors.ts";
import { isObject, mapValues } from "../json.ts";
import type { JsonSchema } from "../tool.ts";
import { explain } from "./explain.ts";

/** Gives a sentence for each thing that is wrong with a value. */
export type Validator = (value: unknown) => string[];

const DEADLINE_MS = 1000;

const OPTIONS: Options = {
  strict: false,
  allErrors: true,
  verbose: true,
  ownProperties: true,
  // Formats in real specs are often wrong, and JSON Schema 2020-12 makes them annotations.
  validateFormats: false,
  // Without a tolerance, 19.99 is no multiple of 0.01.
  multipleOfPrecision: 6,
  // Compiling the meta-schema costs more than most tools' own, and Ajv checks each keyword as it compiles it.
  meta: false,
  validateSchema: false,
  inlineRefs: false,
  logger: false,
};

/** Compiles a schema so that no pattern or value can hang the process. */
export function compile(schema: JsonSchema): Validator {
  // Unions reached through references can take exponential time, and uniqueItems quadratic.
  let needsDeadline = /"(\$ref|uniqueItems)":/.test(JSON.stringify(schema));
  const regExp = (pattern: string, flags: string) => {
    const linear = linearPattern(pattern);
    needsDeadline ||= !linear;
    return linear ?? new RegExp(pattern, flags);
  };
  const validate = new Ajv2020({
    ...OPTIONS,
    code: { optimize: false, regExp: Object.assign(regExp, { code: "regExp" }) },
  }).compile(schema);

  const check: Validator = (value) => (validate(withoutBigInts(value)) ? [] : explain(validate.errors ?? []));
  return needsDeadline ? (value) => withinDeadline(() => check(value)) : check;
}

/** The pattern on RE2, which never backtracks. RE2 has no lookaround and no backreferences. */
function linearPattern(pattern: string): { test(text: string): boolean; toString(): string } | undefined {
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
    if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return [`checking them against the schema took more than ${DEADLINE_MS} ms; send shorter or simpler values`];
  } finally {
    sandbox.check = undefined;
  }
}

/** Ajv knows no bigint. The nearest number serves for types and bounds. */
function withoutBigInts(value: unknown): unknown {
  if (typeof value === "bigint") return Number(value);
  if (Array.isArray(value)) return value.map(withoutBigInts);
  return isObject(value) ? mapValues(value, withoutBigInts) : value;
}
