import { Refusal } from "../errors.ts";
import { formatPath, type JsonObject, getMember } from "../json.ts";
import type { Finding, Rule } from "./rule-check.ts";
import { Selector } from "./selector.ts";
import { didYouMean, excerpt } from "../spelling.ts";
import type { Caller, JsonSchema, Tool } from "../tool.ts";
import { normalizeArguments } from "../validation/normalize.ts";
import { Shape } from "../validation/shape.ts";
import { validatorFor } from "../validation/validate.ts";
import type { Subject } from "../validation/validator.ts";
import { type ArgumentPath, EACH, resolvePath, findSlots } from "./argument-path.ts";
import { membersOf, readAs, tighten, typesOf } from "./constraint.ts";
import type { ArgumentRulesConfig, Constraint, Pin } from "./argument-rules-config.ts";
import { withoutArgument } from "./without-argument.ts";

interface ArgumentRule {
  readonly selector: Selector;
  readonly text: string;
  readonly constraint: Constraint;
  readonly schema: JsonSchema;
  readonly pin: Pin | undefined;
  readonly isOptional: boolean;
}

/** Limits on the values of arguments, and arguments that the server sets itself. */
export class ArgumentRules {
  readonly #rules: readonly ArgumentRule[];
  readonly #byTool = new WeakMap<Tool, readonly (ArgumentRule & ArgumentPath)[]>();

  constructor(config: ArgumentRulesConfig = {}) {
    this.#rules = Object.entries(config).flatMap(([tools, byPath]) => {
      const selector = new Selector(tools);
      return Object.entries(byPath).map(([text, { pin, optional = false, ...constraint }]) => {
        return { selector, text, constraint, schema: tighten(constraint), pin, isOptional: optional };
      });
    });
  }

  /** Every selector in the rules, for `checkRules`. */
  get rules(): Rule[] {
    const selectors = new Set(this.#rules.map(({ selector }) => selector));
    return [...selectors].map((selector) => ({
      selector,
      path: ["policy", "arguments", selector.text],
      restricts: true,
      subjects: this.#rules.filter((rule) => rule.selector === selector).map(({ text }) => text),
    }));
  }

  /** An error for each path that none of its tools has, since such a rule guards nothing. */
  checkPaths(tools: readonly Tool[]): Finding[] {
    return this.#rules.flatMap(({ selector, text }): Finding[] => {
      const selected = tools.filter((tool) => selector.matches(tool));
      if (selected.length === 0 || selected.some((tool) => resolvePath(tool, text).exists)) return [];
      const parent = text.includes(".") ? text.slice(0, text.lastIndexOf(".")) : undefined;
      const known = selected.flatMap((tool) => [
        ...Shape.of(tool.inputSchema).names,
        ...resolvePath(tool, parent ?? "body").shape.names.map((name) => `${parent ?? "body"}.${name}`),
      ]);
      const hint = didYouMean(text, known) || didYouMean(`body.${text}`, known);
      return [
        {
          level: "error",
          path: ["policy", "arguments", selector.text, text],
          message: `no selected tool has this argument.${hint}`,
        },
      ];
    });
  }

  /** The paths of a tool's arguments that have a rule. */
  pathsOf(tool: Tool): string[] {
    return this.#of(tool).flatMap(({ exists, text }) => (exists ? [text] : []));
  }

  /** A tool's schema as a model sees it: without the pinned arguments. */
  advertise(tool: Tool): JsonSchema {
    return this.#of(tool).reduce(
      (schema, { pin, keys, exists }) => (pin && exists ? withoutArgument(schema, keys) : schema),
      tool.inputSchema,
    );
  }

  /** Sets the pinned arguments in normalized ones. A different value in a pinned place is refused, not replaced. */
  pin(tool: Tool, args: JsonObject, caller: Caller): JsonObject {
    let isChanged = false;
    for (const { pin, keys, shape, exists, text } of this.#of(tool)) {
      if (!pin || (!exists && args[keys[0] ?? ""] === undefined)) continue;
      for (const { path, value, set } of findSlots(tool, args, { keys, exists })) {
        if (value === undefined && (!exists || (!set && keys.includes(EACH)))) continue;
        const pinned = valueOf(pin, caller);
        if (pinned === undefined)
          throw denied(`${tool.name} needs the claim "${pin.claim}", which this caller does not have.`, text);
        if (!set || (value !== undefined && asText(value) !== asText(pinned)))
          throw denied(`"${excerpt(formatPath(path))}" is set by the server. Leave it out.`, text);
        set(typeof pinned === "number" && shape.types.has("string") ? String(pinned) : structuredClone(pinned));
        isChanged = true;
      }
    }
    return isChanged ? normalizeArguments(tool, args) : args;
  }

  /** Refuses arguments that break a rule. A missing value breaks one, since the API would then pick its own. */
  async check(tool: Tool, args: JsonObject): Promise<void> {
    for (const { keys, constraint, schema, exists, isOptional, pin, text } of this.#of(tool)) {
      if ((pin && Object.keys(schema).length === 0) || (!exists && args[keys[0] ?? ""] === undefined)) continue;
      // Reaching a member refuses its lookalikes.
      for (const member of membersOf(constraint)) findSlots(tool, args, { keys: [...keys, ...member], exists: false });
      const subjects: Subject[] = [];
      const isAboutLists = typesOf(constraint).includes("array");
      for (const { path, value } of findSlots(tool, args, { keys, exists })) {
        const items = value === undefined ? [] : Array.isArray(value) && !isAboutLists ? value : [value];
        if (items.length === 0 && exists && !isOptional)
          throw denied(`The policy needs a value for "${excerpt(formatPath(path))}".`, text);
        for (const item of items) subjects.push({ value: readAs(constraint, item), path });
      }
      const [problem] = (await validatorFor(schema))(subjects);
      if (problem) throw denied(`The policy refuses this call: ${problem}.`, text);
    }
  }

  /** The values that a caller's pins have for a tool. */
  pinnedValues(tool: Tool, caller: Caller): unknown[] {
    return this.#of(tool).flatMap(({ pin }) => (pin ? [valueOf(pin, caller)] : []));
  }

  #of(tool: Tool): readonly (ArgumentRule & ArgumentPath)[] {
    if (this.#rules.length === 0) return [];
    const rules =
      this.#byTool.get(tool) ??
      this.#rules
        .filter(({ selector }) => selector.matches(tool))
        .map((rule) => ({ ...rule, ...resolvePath(tool, rule.text) }));
    this.#byTool.set(tool, rules);
    return rules;
  }
}

function valueOf({ value, caller: fromCaller, claim }: Pin, { subject, claims }: Caller): unknown {
  if (claim === undefined) return fromCaller ? subject : value;
  // Namespaced claims are URLs, so a name with dots is tried whole before it is read as a path.
  const found = getMember(claims, claim) ?? claim.split(".").reduce<unknown>(getMember, claims);
  // An empty filter would match everyone's records.
  return found === null || found === "" || (Array.isArray(found) && found.length === 0) ? undefined : found;
}

function asText(value: unknown): string {
  return typeof value === "string"
    ? value
    : JSON.stringify(value, (_key, member: unknown) => (typeof member === "bigint" ? String(member) : member)).replace(
        /^"|"$/g,
        "",
      );
}

function denied(message: string, path: string): Refusal {
  return new Refusal("denied", message, `argument rule "${path}"`);
}
