import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { ConfigError, didYouMean, readTextFile } from "@yamkit/core";
import { Document, isMap, isScalar, isSeq, type Node, visit, YAMLSeq } from "yaml";
import { bindingsFileOf, formatBindings } from "../binding/store.ts";
import { type Finding, Library, loadStory } from "../flow/library.ts";
import { lint } from "../flow/lint.ts";
import { entriesOf, slugOf, VERSION, writeWhole } from "../project/files.ts";
import { SCHEMA_COMMENT } from "../project/init.ts";
import type { Project } from "../project/project.ts";
import { variableOf } from "../run/inputs.ts";
import { compile, type Draft } from "./compile.ts";
import { unusedName } from "./names.ts";
import { loadTrajectory } from "./trajectory.ts";

const MOST_BYTES = 10 * 2 ** 20;

/** A flow that waits for a person. */
export interface Proposal {
  readonly name: string;
  readonly flow: string;
  readonly bindings: string;
  /** Changes with the two texts, so that what is accepted is what was read. */
  readonly hash: string;
}

/** Accepting a proposal would replace a file. */
export class NameTaken extends ConfigError {}

/** A project's proposals. Only `accept`, which no tool calls, writes to `flows/`. */
export class Proposals {
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  names(): string[] {
    return entriesOf(this.#project.path("proposals")).filter((name) =>
      existsSync(this.#project.path("proposals", name, "flow.yaml")),
    );
  }

  get(given: string): Proposal {
    const name = this.names().find((each) => each === given || each === slugOf(given));
    if (name === undefined)
      throw new ConfigError(
        `there is no proposal "${given}".${didYouMean(given, this.names()) || " yam proposal list shows those there are."}`,
      );
    const [flow = "", bindings = ""] = ["flow", "bindings"]
      .map((file) => `proposals/${name}/${file}.yaml`)
      .map((file) => {
        const path = this.#project.path(file);
        return existsSync(path) ? readTextFile(path, file, MOST_BYTES) : "";
      });
    return { name, flow, bindings, hash: createHash("sha256").update(`${flow}\0${bindings}`).digest("hex") };
  }

  /** Compiles a session's trajectory. A proposal of the same name may be under review, so this one then gets a number. */
  async propose(session: string, title = session): Promise<Proposal> {
    const project = this.#project;
    if (slugOf(title) === "") throw new ConfigError("a proposal's name needs a letter or a digit.");
    const draft = compile(loadTrajectory(project, session), (await project.settings()).baseUrl);
    const name = unusedName(slugOf(title), entriesOf(project.path("proposals")), "-");
    const story = `${title.replace(/\s+/g, " ").trim()}${name.slice(slugOf(title).length)}`;
    if (draft.bindings.size > 0)
      writeWhole(project.path("proposals", name, "bindings.yaml"), formatBindings(draft.bindings));
    writeWhole(
      project.path("proposals", name, "flow.yaml"),
      formatFlow(story, draft, existsSync(project.path("flow.schema.json"))),
    );
    return this.get(name);
  }

  /** Moves a proposal to `flows/` and `bindings/`, and gives the command that runs it. */
  async accept(
    given: string,
    { force = false, hash }: { force?: boolean | undefined; hash?: string | undefined } = {},
  ): Promise<{ file: string; command: string }> {
    const project = this.#project;
    const proposal = this.get(given);
    const { name } = proposal;
    if (hash !== undefined && hash !== proposal.hash)
      throw new ConfigError(`the proposal ${name} has changed since it was shown. Read it again.`);
    const faults: Finding[] = [];
    const story = await loadStory(
      project,
      name,
      `proposals/${name}/flow.yaml`,
      `proposals/${name}/bindings.yaml`,
      faults,
    );
    const others = (await Library.load(project)).stories.filter(({ id }) => id !== name);
    const library = new Library([...(story ? [story] : []), ...others], faults);
    const fault = (story ? lint(library, [story]) : faults).find(({ level }) => level === "fault");
    if (fault || !story) throw new ConfigError(`${fault?.place} ${fault?.message}`);
    const twin = new Library(others, []).find(story.name);
    if (twin)
      throw new ConfigError(
        `${twin.file} is already called "${story.name}". Change the story in proposals/${name}/flow.yaml.`,
      );

    const file = existsSync(project.path(`flows/${name}.yml`)) ? `flows/${name}.yml` : `flows/${name}.yaml`;
    const taken = [file, bindingsFileOf(name)].find((each) => existsSync(project.path(each)));
    if (taken !== undefined && !force) throw new NameTaken(`${taken} is already there. Give --force to replace it.`);
    if (proposal.bindings) writeWhole(project.path(bindingsFileOf(name)), proposal.bindings);
    else rmSync(project.path(bindingsFileOf(name)), { force: true });
    writeWhole(project.path(file), proposal.flow);
    this.reject(name);

    const needed = Object.entries(library.inputsOf(story)).filter(([, input]) => input.default === undefined);
    const variables = needed.flatMap(([input, { type }]) => (type === "secret" ? `${variableOf(input)}=…` : []));
    const flags = needed.flatMap(([input, { type }]) => (type === "secret" ? [] : `--input ${input}=…`));
    return { file, command: [...variables, "yam run", name, ...flags].join(" ") };
  }

  /** Deletes a proposal. Its trajectory stays. */
  reject(given: string): void {
    rmSync(this.#project.path("proposals", this.get(given).name), { recursive: true });
  }
}

function formatFlow(story: string, { baseUrl, open, inputs, steps }: Draft, hasSchema: boolean): string {
  const declared = [...inputs].map(
    ([name, input]) => [name, input.default === undefined ? input.type : input] as const,
  );
  const document = new Document({
    version: VERSION,
    story,
    baseUrl,
    open,
    inputs: declared.length > 0 ? Object.fromEntries(declared) : undefined,
  });
  const list = new YAMLSeq<Node>();
  let notes: string[] = [];
  const comment = () =>
    notes
      .splice(0)
      .flatMap((note) => note.match(/.{1,100}(?: |$)/g) ?? [])
      .map((line) => ` ${line.trim()}`)
      .join("\n") || undefined;
  for (const step of steps) {
    if (typeof step === "string") notes = [...notes, step];
    else
      list.add(
        Object.assign(document.createNode(step, { aliasDuplicateObjects: false }), { commentBefore: comment() }),
      );
  }
  list.comment = comment();
  document.set("steps", list);
  if (hasSchema) document.commentBefore = SCHEMA_COMMENT;

  visit(document, {
    Pair(_key, { key, value }) {
      const isShort = isScalar(key) && /^(?:open|check|read|act|command|app)$/.test(String(key.value));
      if ((isShort || (isMap(value) && value.has("default") && value.has("type"))) && (isMap(value) || isSeq(value)))
        value.flow = true;
      if (isScalar(value) && /\n/.test(String(value.value))) value.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}
