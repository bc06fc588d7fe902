import { isDeepStrictEqual } from "node:util";
import { ConfigError, type JsonObject } from "@yamkit/core";
import { isObject, mapTexts, textsIn, wholeWordPattern } from "@yamkit/core/internal";
import type { Binding } from "../binding/binding.ts";
import { ELEMENT_STEPS, KEYBOARD_STEPS, PAGE_STEPS } from "../flow/schema.ts";
import type { Input } from "../flow/story.ts";
import { templateOf } from "../flow/template.ts";
import { templated } from "../run/finder.ts";
import { openFailures } from "./failures.ts";
import { elementNameOf, unusedName, variableNameOf } from "./names.ts";
import type { Entry } from "./trajectory.ts";

const PLACEHOLDER = /\{\{(secret|read):(\w+)\}\}|<([A-Z]+)_\d+(?:_\w+)?>/g;

const TAKEOVER =
  "A person took over here, and what they did is not recorded. If they signed in, save that with " +
  "`yam surface act saveState --value NAME`, start from it with `open: { url: …, state: NAME }`, and delete the steps before this.";

/** Starts a note that is shown again wherever the proposal is, until its reviewer deletes it. */
export const WARNING = "WARNING: ";

/** A flow that is yet to be written out. */
export interface Draft {
  readonly baseUrl: string | undefined;
  readonly open: JsonObject;
  readonly inputs: ReadonlyMap<string, Input>;
  /** A text is a note for whoever reviews it. */
  readonly steps: readonly (JsonObject | string)[];
  readonly bindings: ReadonlyMap<string, Binding>;
}

/** Keeps what worked in a trajectory and what never did, and drops the looking around. */
export function compile(entries: readonly Entry[], projectBaseUrl: string | undefined): Draft {
  return new Compiler(entries, projectBaseUrl);
}

class Compiler implements Draft {
  readonly baseUrl: string | undefined;
  readonly open: JsonObject;
  readonly inputs = new Map<string, Input>();
  readonly steps: (JsonObject | string)[] = [];
  readonly bindings = new Map<string, Binding>();
  readonly #entries: readonly Entry[];
  readonly #base: string | undefined;
  /** Placeholder → the input or output that it has become. */
  readonly #variables = new Map<string, string>();
  /** The inputs that stand for what was typed, with their values. */
  readonly #typed = new Map<string, string>();
  #lastSecretKey: string | undefined;

  constructor(all: readonly Entry[], projectBaseUrl: string | undefined) {
    const opened = all.find(({ verb, outcome }) => verb === "connect" && outcome === "ok")?.args;
    const joinedAt = all.find(({ url }) => url !== undefined)?.url;
    const target =
      opened && opened.attach === undefined ? opened : joinedAt === undefined ? undefined : { url: joinedAt };
    if (!target)
      throw new ConfigError("the trajectory does not say how its session was opened, so no flow can open it.");
    const origin = URL.parse(textsIn([target.url, target.api])[0] ?? "")?.origin;
    this.baseUrl = projectBaseUrl === undefined && origin?.startsWith("http") ? origin : undefined;
    this.#base = (projectBaseUrl ?? this.baseUrl)?.replace(/\/$/, "");
    this.#entries = all;
    this.open = this.#templates(
      Object.fromEntries(
        Object.entries(target).map(([key, value]) => [
          key,
          /^(?:url|api|spec)$/.test(key) ? this.#relative(String(value)) : value,
        ]),
      ),
    );

    let takeovers = 0;
    if (target !== opened) this.steps.push(TAKEOVER.replace("took over here", "opened this session"));
    const failures = openFailures(all);
    for (const entry of all) {
      if ((entry.takeovers ?? 0) > takeovers) this.steps.push(TAKEOVER);
      takeovers = entry.takeovers ?? 0;
      const failure = failures.get(entry);
      const steps = this.#stepsOf(entry, failure?.isKept === true);
      const [first] = steps;
      const intent = entry.intent?.replace(PLACEHOLDER, "…");
      if (isObject(first) && intent) steps[0] = { intent, ...first };
      // The step that failed is the call's last, and a note stands before its step.
      if (failure) steps.splice(failure.isKept ? -1 : steps.length, 0, WARNING + failure.warning);
      else if (entry.outcome === "OUTCOME_UNKNOWN")
        steps.push(`${WARNING}A call here may or may not have had an effect, and is left out.`);
      this.steps.push(...steps);
    }
    if (!this.steps.some(isObject)) throw new ConfigError("the trajectory holds no action or check that worked.");
  }

  #stepsOf(entry: Entry, keepsFailure: boolean): (JsonObject | string)[] {
    const { verb, outcome, args, element, steps = [], read, intent } = entry;
    if (verb === "act") {
      return steps.filter(({ isDone }) => isDone || keepsFailure).flatMap((step) => this.#actionOf(step, entry));
    }
    if (outcome !== "ok" && !keepsFailure) return [];
    if (verb === "request") return [{ request: this.#templates({ ...args, body: parsed(args.body) }) }];
    if (verb === "check") {
      const { expected, ...rest } = args;
      const needsElement =
        /^(?:visible|enabled|checked|value|count)$/.test(String(args.that)) && args.find === undefined;
      if (needsElement && !element)
        return [`${WARNING}A check here is left out, since its element was never seen while this was recorded.`];
      const wanted =
        args.that === "url" && typeof expected === "string"
          ? this.#relative(expected)
          : expected === true
            ? undefined
            : expected;
      return [
        {
          check: {
            ...this.#about(element, args.that !== "visible"),
            ...this.#templates({ ...rest, expected: wanted }),
          },
        },
      ];
    }
    const placeholder = `{{read:${read}}}`;
    const isUsed = this.#entries.some((other) =>
      textsIn([other.args, other.steps]).some((text) => text.includes(placeholder)),
    );
    // Reading a whole page is looking around, whatever the intent.
    if (verb !== "read" || !(isUsed || (intent && (element ?? args.what !== "text")))) return [];
    const about = this.#about(element, true);
    const into = this.#variables.get(placeholder) ?? this.#newName(variableNameOf(about.element ?? String(args.what)));
    this.#variables.set(placeholder, into);
    return [{ read: { ...about, what: args.what === "text" ? undefined : args.what, name: args.name, into } }];
  }

  #actionOf({ action: given, value, element, onto }: NonNullable<Entry["steps"]>[number], entry: Entry): JsonObject[] {
    // Models fill an argument that they have no use for with "".
    if (value === "" && !/^(?:fill|type|select|accept)$/.test(given)) value = undefined;
    const isSecretKey = given === "press" && typeof value === "string" && value.startsWith("{{secret:");
    const action = isSecretKey ? "type" : given;
    const { element: name, within } = this.#about(element, false);
    if (/^(?:fill|type)$/.test(action) && typeof value === "string")
      this.#noteTyped(value.replace(/\n$/, ""), name, entry);
    const text = this.#templates(
      action === "navigate" ? this.#relative(String(value)) : action === "call" ? parsed(value) : value,
      name,
    );

    const is = (kinds: readonly string[]) => kinds.includes(action);
    let step: JsonObject = { act: { action, element: name }, with: text, within };
    if (name === undefined && (is(KEYBOARD_STEPS) || is(PAGE_STEPS)))
      step = { [action]: text ?? (action === "scroll" ? "down" : true) };
    else if (name === undefined && action === "fill") step = { type: text };
    else if (name !== undefined && (is(ELEMENT_STEPS) || is(KEYBOARD_STEPS))) {
      const takesValue = !["click", "doubleClick", "rightClick", "hover", "check", "uncheck"].includes(action);
      step = {
        [action]: name,
        with: takesValue ? text : undefined,
        within,
        to: this.#about(onto, false, true).element,
      };
    }
    // A password that was pressed key by key is typed once, whole.
    const isRepeat = isSecretKey && this.#lastSecretKey === JSON.stringify(step);
    this.#lastSecretKey = isSecretKey ? JSON.stringify(step) : undefined;
    return isRepeat ? [] : [step];
  }

  /** A typed text becomes an input if a later step finds or checks something by it, so that both follow the same value. */
  #noteTyped(text: string, field: string | undefined, from: Entry): void {
    if (
      text.length < 2 ||
      /\p{Cc}/u.test(text) ||
      text.search(PLACEHOLDER) !== -1 ||
      [...this.#typed.values()].includes(text)
    )
      return;
    const later = this.#entries.slice(this.#entries.indexOf(from)).flatMap(({ args, element, steps = [] }) => {
      const elements = [element, ...steps.map((step) => step.element)];
      return textsIn([
        args.expected,
        args.find,
        elements.map((each) => [each?.within, each?.find.map(({ name }) => name)]),
      ]);
    });
    // What is typed into a terminal is a command more often than data.
    if (field === undefined || !later.some((shown) => new RegExp(wholeWordPattern(text), "u").test(shown))) return;
    const name = this.#newName(variableNameOf(field));
    this.inputs.set(name, { type: "string", default: templateOf(text, new Map()) });
    this.#typed.set(name, text);
  }

  /** Names an element, with one name for all that are found in the same way. */
  #about(
    recorded: Binding | undefined,
    isContent: boolean,
    keepsRow = false,
  ): { element?: string; within?: string | undefined } {
    if (!recorded) return {};
    const typed = templated(recorded, this.#typed);
    const known = (text: string) =>
      text.replace(PLACEHOLDER, (found) => (this.#variables.has(found) ? `\${${this.#variables.get(found)}}` : "…"));
    // A masked value that the element is found by must be given. One that only stood nearby need not be.
    const whole: Binding = {
      ...mapTexts(typed, known),
      ...mapTexts({ find: typed.find, within: typed.within }, (text) => this.#withVariables(text)),
    };
    const within = typeof whole.within === "string" && !keepsRow ? whole.within : undefined;
    const binding = within === undefined ? whole : { ...whole, within: undefined };
    const isSame = ([, other]: [string, Binding]) =>
      isDeepStrictEqual([other.find, other.within], [binding.find, binding.within]);
    const element =
      [...this.bindings].find(isSame)?.[0] ??
      unusedName(elementNameOf(binding, isContent), [...this.bindings.keys()], " ");
    if (!this.bindings.has(element)) this.bindings.set(element, binding);
    return { element, within };
  }

  #templates<Value>(value: Value, field?: string): Value {
    return mapTexts(value, (text) => this.#withVariables(templateOf(text, this.#typed), field));
  }

  #withVariables(text: string, field?: string): string {
    return text.replace(PLACEHOLDER, (found, source?: string, given?: string, kind?: string) => {
      if (!this.#variables.has(found)) {
        const isNamed = source === "secret" && !/^password\d*$/.test(given ?? "");
        const fillsField = field !== undefined && found === text.trim();
        const name = this.#newName(variableNameOf(fillsField && !isNamed ? field : (given ?? kind ?? "")));
        this.#variables.set(found, name);
        this.inputs.set(name, { type: source === "secret" || kind === "SECRET" ? "secret" : "string" });
      }
      return `\${${this.#variables.get(found)}}`;
    });
  }

  #newName(name: string): string {
    return unusedName(name, ["unique", ...this.inputs.keys(), ...this.#variables.values()], "");
  }

  #relative(url: string): string {
    const rest = this.#base !== undefined && url.startsWith(this.#base) ? url.slice(this.#base.length) : undefined;
    return rest === undefined || !/^(?:$|[/?#])/.test(rest) ? url : rest.startsWith("/") ? rest : `/${rest}`;
  }
}

/** JSON that was sent as text reads better as what it is, unless a number in it would lose digits. */
function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" && /^\s*[[{]/.test(value) && !/\d{16}/.test(value) ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
