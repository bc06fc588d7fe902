import { randomInt } from "node:crypto";
import { causeOf, codeOf, ConfigError, Scrubber } from "@yamkit/core";
import type { Need, Surface } from "@yamkit/surface";
import { isDistinctive, mapTexts } from "@yamkit/surface/scene";
import type { Library } from "../flow/library.ts";
import { labelOf, type Step, type Story } from "../flow/story.ts";
import { fillJson, type Scalar, UNIQUE } from "../flow/template.ts";
import type { Project, Settings } from "../project/project.ts";
import { type Setting, targetOf, urlOf, valueOf } from "./arguments.ts";
import { type Asker, Driver, StepFailure } from "./driver.ts";
import type { Finder } from "./finder.ts";
import { parseScalar, valuesOf } from "./inputs.ts";
import { perform } from "./perform.ts";
import type { StoryResult } from "./results.ts";

const DEFAULT_STEP_MS = 5000;

/** What stories are replayed in. */
export interface Conditions {
  readonly project: Project;
  readonly settings: Settings;
  readonly library: Library;
  readonly surface: Surface;
  readonly inputs: Readonly<Record<string, unknown>>;
  /** In place of the story's and the project's. */
  readonly baseUrl?: string | undefined;
  readonly isHeaded?: boolean | undefined;
  /** Is told of each step as it ends. */
  readonly onStep?: ((story: Story, step: StoryResult["steps"][number]) => void) | undefined;
}

/** How a replay went. A picture of the screen comes with a failure, if the target can draw one. */
export type Outcome = StoryResult & { readonly picture?: Buffer | undefined };

type Scope = Setting & { readonly values: Map<string, Scalar>; readonly read: Set<string> };

/** One replay of one story. Making it checks the inputs, and throws if it could not start. */
export class Replay {
  readonly story: Story;
  /** What the story would need a person's yes for. */
  readonly needs: readonly Need[];
  /** The checks that have passed. */
  readonly checks: Step[] = [];
  readonly #conditions: Conditions;
  readonly #scope: Scope;
  /** The scope of the story whose `open` starts the session. */
  readonly #opener: Scope;
  readonly #steps: StoryResult["steps"] = [];
  readonly #outputs: StoryResult["outputs"] = {};
  readonly #secrets = new Set<string>();
  #place: string;

  constructor(story: Story, conditions: Conditions) {
    // Letters first, so that it can start a user name.
    const unique = `u${Date.now().toString(36)}${randomInt(36 ** 3, 36 ** 4).toString(36)}`;
    this.story = story;
    this.#conditions = conditions;
    this.#place = story.file;
    this.#scope = this.#scopeOf(story, conditions.inputs, conditions.project.env, unique);
    let opener = this.#scope;
    for (let [first] = story.steps; !opener.story.open && first?.kind === "use"; [first] = opener.story.steps)
      opener = this.#enter(first, opener);
    this.#opener = opener;
    this.needs = [...conditions.surface.needsOf("connect", targetOf(opener).target), ...this.#needsIn(this.#scope)];
  }

  /** Never throws: a failure is an outcome. */
  async run(asker: Asker, finder: Finder): Promise<Outcome> {
    const { surface, isHeaded, inputs } = this.#conditions;
    const { name, id, file } = this.story;
    const { target, cwd } = targetOf(this.#opener);
    const hidden = [...this.#secrets];
    for (const secret of hidden.filter(isDistinctive)) asker.hide(secret);
    const driver = new Driver(surface, asker, { hidden, cwd, isHeaded });
    const start = performance.now();
    let failure: StoryResult["failure"];
    let picture: Buffer | undefined;
    try {
      const { context, file: opener } = this.#opener.story;
      await this.#timed({ label: "open", place: context.at("open").place ?? opener }, () =>
        driver.call("connect", { ...target, intent: name }),
      );
      await this.#play(
        this.#scope,
        { driver, finder, command: target.command, signal: asker.signal },
        !this.story.open,
      );
    } catch (error) {
      const code =
        error instanceof ConfigError
          ? "INVALID_ARGUMENT"
          : asker.signal?.aborted
            ? "CANCELLED"
            : (codeOf(error) ?? "ERROR");
      const evidence = (verb: "snapshot" | "screenshot") =>
        driver.isOpen ? driver.call(verb).catch(() => undefined) : undefined;
      const tried = error instanceof StepFailure ? [...error.tried] : [];
      failure = {
        code,
        message: causeOf(error),
        place: this.#place,
        tried,
        screen: (await evidence("snapshot"))?.text,
      };
      const image = (await evidence("screenshot"))?.image;
      picture = image && Buffer.from(image.data, "base64");
    } finally {
      await driver.close();
    }

    const restored = asker.masking?.restored.map(({ value }) => value) ?? [];
    const isStored = ([input, value]: [string, Scalar]) =>
      Object.hasOwn(inputs, input) &&
      !this.#secrets.has(String(value)) &&
      !restored.some((each) => String(value).includes(each));
    // The broker has hidden secrets in the screen, where it knows a label from a value.
    const scrubber = new Scrubber(hidden);
    const scrubbed = <Value>(value: Value) => mapTexts(value, (text) => scrubber.text(text));
    return {
      name,
      id,
      file,
      status: failure ? "failed" : "passed",
      ms: Math.round(performance.now() - start),
      inputs: scrubbed(Object.fromEntries([...this.#scope.values].filter(isStored))),
      outputs: scrubbed(this.#outputs),
      steps: this.#steps,
      failure: failure && { ...failure, ...scrubbed({ message: failure.message, tried: failure.tried }) },
      picture,
    };
  }

  /** @param isOpenedByFirst Whether the first step's story opened the session, and so need not go to its page again. */
  async #play(
    scope: Scope,
    rest: Pick<Parameters<typeof perform>[1], "driver" | "finder" | "command" | "signal">,
    isOpenedByFirst: boolean,
  ): Promise<void> {
    const { library, settings } = this.#conditions;
    for (const [index, step] of scope.story.steps.entries()) {
      this.#place = step.place;
      if (step.kind === "use") {
        const inner = this.#enter(step, scope);
        const { url } = inner.story.open ?? {};
        const isOpener = isOpenedByFirst && index === 0;
        if (url !== undefined && !isOpener)
          await rest.driver.call("act", { action: "navigate", value: urlOf(url, inner) });
        await this.#play(inner, rest, isOpener && !inner.story.open);
        for (const output of inner.read) this.#keep(scope, output, inner.values.get(output) ?? "");
        continue;
      }
      await this.#timed({ label: labelOf(step), intent: step.intent, place: step.place }, async () => {
        const text = await perform(step, {
          ...rest,
          setting: scope,
          timeoutMs: settings.timeouts?.stepMs ?? DEFAULT_STEP_MS,
        });
        if (step.kind === "check") this.checks.push(step);
        if (step.kind !== "read") return;
        const type = library.outputsOf(this.story)[step.into] ?? "string";
        const value = parseScalar(text, type);
        if (value === undefined)
          throw new StepFailure(
            "CHECK_FAILED",
            `${step.into} must be a ${type}, but the text is ${JSON.stringify(text?.slice(0, 100))}.`,
          );
        this.#keep(scope, step.into, value);
      });
    }
  }

  /** Entering each used story also makes its secrets known before the session opens. */
  #needsIn(scope: Scope): Need[] {
    return scope.story.steps.flatMap((step) => {
      if (step.kind === "use") return this.#needsIn(this.#enter(step, scope, true));
      const isGuarded = step.kind === "act" && /^(?:upload|saveState)$/.test(step.action);
      return isGuarded
        ? this.#conditions.surface.needsOf("act", { action: step.action, value: valueOf(step, scope) })
        : [];
    });
  }

  #keep({ values, read }: Scope, output: string, value: Scalar): void {
    values.set(output, value);
    read.add(output);
    this.#outputs[output] = value;
  }

  async #timed(
    about: Pick<StoryResult["steps"][number], "label" | "intent" | "place">,
    work: () => Promise<unknown>,
  ): Promise<void> {
    const start = performance.now();
    const done = (status: StoryResult["status"]) => {
      const step = { ...about, status, ms: Math.round(performance.now() - start) };
      this.#steps.push(step);
      this.#conditions.onStep?.(this.story, step);
    };
    this.#place = about.place;
    await work().catch((error: unknown) => {
      done("failed");
      throw error;
    });
    done("passed");
  }

  /** The scope of a story that another uses. Ahead of the run, what is yet to be read is empty, and so cannot be checked for its type. */
  #enter(step: Step & { kind: "use" }, outer: Scope, isAhead = false): Scope {
    const used = this.#conditions.library.require(step.story);
    const given = { ...Object.fromEntries(outer.values), ...(fillJson(step.with, outer.values) as object) };
    return this.#scopeOf(used, given, {}, String(outer.values.get(UNIQUE)), isAhead);
  }

  #scopeOf(story: Story, given: Conditions["inputs"], env: NodeJS.ProcessEnv, unique: string, isAhead = false): Scope {
    const { project, settings, library, baseUrl = story.baseUrl ?? settings.baseUrl } = this.#conditions;
    const inputs = library.inputsOf(story);
    const untyped = Object.fromEntries(
      Object.entries(inputs).map(([name, input]) => [name, { ...input, type: "string" as const }]),
    );
    const values = valuesOf(isAhead ? untyped : inputs, given, env, unique);
    for (const [name, { type }] of Object.entries(inputs))
      if (type === "secret") this.#secrets.add(String(values.get(name)));
    return { story, values, read: new Set(), secrets: this.#secrets, baseUrl, root: project.root };
  }
}
