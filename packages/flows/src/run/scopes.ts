import { randomInt } from "node:crypto";
import { mapValues } from "@yamkit/core/internal";
import type { Need } from "@yamkit/surface";
import { resolveInputs } from "../flow/inputs.ts";
import { GUARDED_STEPS } from "../flow/schema.ts";
import type { Step, Story } from "../flow/story.ts";
import { fillJson, type Scalar } from "../flow/template.ts";
import { type Setting, buildTarget, buildValue } from "./arguments.ts";
import type { Conditions } from "./replay.ts";

/** One story's inputs, and the names of what it has read so far. */
export type Scope = Setting & { readonly values: Map<string, Scalar>; readonly read: Set<string> };

/** The values of a story and of those that it uses, in one replay. Making it throws if an input is wrong. */
export class Scopes {
  readonly secrets = new Set<string>();
  readonly outermost: Scope;
  /** That of the story whose `open` starts the session. */
  readonly opener: Scope;
  /** What the stories would need a person's yes for. */
  readonly needs: readonly Need[];
  readonly #conditions: Conditions;
  readonly #unique = makeUniqueValue();

  constructor(story: Story, conditions: Conditions) {
    this.#conditions = conditions;
    this.outermost = this.#createScope(story, conditions.inputs, conditions.project.env);
    this.opener = this.#findOpener(this.outermost);
    this.needs = [
      ...conditions.surface.listNeeds("connect", buildTarget(this.opener).target),
      ...this.#needsIn(this.outermost),
    ];
  }

  /** The scope of a story that another uses. Ahead of the run, what is yet to be read is empty, and so cannot be checked for its type. */
  enter(step: Step & { kind: "use" }, outer: Scope, { isAhead = false } = {}): Scope {
    const passed = mapValues(step.with, (value) => fillJson(value, outer.values));
    const given = { ...Object.fromEntries(outer.values), ...passed };
    return this.#createScope(this.#conditions.library.require(step.story), given, {}, isAhead);
  }

  /** A story with no `open` leaves that to the story that its first step uses. */
  #findOpener(scope: Scope): Scope {
    const { open, steps } = scope.story;
    const [first] = steps;
    return !open && first?.kind === "use" ? this.#findOpener(this.enter(first, scope)) : scope;
  }

  /** Entering each used story also makes its secrets known before the session opens. */
  #needsIn(scope: Scope): Need[] {
    return scope.story.steps.flatMap((step) => {
      if (step.kind === "use") return this.#needsIn(this.enter(step, scope, { isAhead: true }));
      if (step.kind !== "act" || !GUARDED_STEPS.includes(step.action)) return [];
      return this.#conditions.surface.listNeeds("act", { action: step.action, value: buildValue(step, scope) });
    });
  }

  #createScope(story: Story, given: Conditions["inputs"], env: NodeJS.ProcessEnv, isAhead = false): Scope {
    const { project, settings, library, baseUrl = story.baseUrl ?? settings.baseUrl } = this.#conditions;
    const inputs = library.listInputs(story);
    const untyped = mapValues(inputs, (input) => ({ ...input, type: "string" as const }));
    const values = resolveInputs(isAhead ? untyped : inputs, given, env, this.#unique);
    for (const [name, { type }] of Object.entries(inputs))
      if (type === "secret") this.secrets.add(String(values.get(name)));
    return { story, values, read: new Set(), secrets: this.secrets, baseUrl, root: project.root };
  }
}

/** The value of `${unique}`: the time and four random characters. A letter comes first, so that it can be a user name. */
function makeUniqueValue(): string {
  const random = randomInt(36 ** 3, 36 ** 4);
  return `u${Date.now().toString(36)}${random.toString(36)}`;
}
