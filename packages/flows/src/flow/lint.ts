import { basename } from "node:path";
import { didYouMean, isCredentialName, isObject, isSecretName } from "@yamkit/core/internal";
import { parseScalar } from "../run/inputs.ts";
import type { Finding, Library } from "./library.ts";
import { GUARDED_STEPS } from "./schema.ts";
import type { Step, Story } from "./story.ts";
import { namesIn, UNIQUE } from "./template.ts";

/** Programs that take a script as an argument, after a flag such as `-c`. */
const INTERPRETER =
  /^(?:(?:ba|da|z|k|fi|c|tc)?sh|node|deno|bun|python[\d.]*|perl|ruby|php|pwsh|powershell|cmd|osascript|psql|mysql)(?:\.exe)?$/i;
const SCRIPT_FLAG = /^(?:-[a-z]*[cepr]|--eval|--print|-command|\/[ck])$/i;

type Report = (level: Finding["level"], place: string | undefined, message: string) => void;

/** All that is wrong with some stories, by file and line. */
export function lint(library: Library, stories: readonly Story[] = library.stories): Finding[] {
  const isAll = stories === library.stories;
  const findings = library.faults.filter(({ story }) => isAll || stories.some(({ id }) => id === story));
  for (const story of stories) {
    const report: Report = (level, place = story.file, message) =>
      findings.push({ level, story: story.id, place, message });
    lintOpen(story, library, report);
    lintInputs(story, report);
    lintSteps(story, library, report);
    if (!library.closureOf(story).some(({ steps }) => steps.some(({ kind }) => kind === "check")))
      report("warning", story.context.at("story").place, "this story has no check, so it proves little. Add one.");
  }
  return findings.sort((a, b) => a.place.localeCompare(b.place, "en", { numeric: true }));
}

/** A finding in one line. */
export function describeFinding({ place, level, message }: Finding): string {
  return `${place} ${level === "warning" ? "warning" : "error"}: ${message}`;
}

function lintOpen(story: Story, library: Library, report: Report): void {
  const { open, context } = story;
  const { place } = context.at("open");
  if (!open) {
    if (story.steps[0]?.kind !== "use")
      report("fault", context.at("story").place, 'this story needs "open", or "use" as its first step.');
    return;
  }
  const { url, api, command, app } = open;
  if ([url, api, command, app].filter((target) => target !== undefined).length !== 1)
    report("fault", place, "open needs exactly one of url, api, command and app.");
  lintNames(open, Object.keys(library.inputsOf(story)), place, report);
  if (/\/\/[^/]*:[^/$]+@/.test(url ?? api ?? ""))
    report("error", place, "a literal secret: this URL holds a password. Make it an input of type secret.");

  const argv = [command ?? app ?? []].flat();
  if (namesIn([argv[0], open.cwd, open.state, open.spec]).length > 0)
    report("fault", place, "an input cannot choose the program, its folder, the sign-in or the spec.");
  const interpreter = argv.findIndex((item) => INTERPRETER.test(basename(item)));
  const flag = argv.findIndex((item, index) => interpreter !== -1 && index > interpreter && SCRIPT_FLAG.test(item));
  if (flag !== -1 && namesIn(argv.slice(flag + 1).find((item) => !/^-[\w-]*$/.test(item))).length > 0)
    report(
      "fault",
      place,
      'an input inside a script would run as code. Pass it as an argument: [sh, -c, \'echo "$1"\', sh, "${name}"].',
    );
}

function lintInputs({ inputs, outputs, steps, context }: Story, report: Report): void {
  for (const [name, input] of Object.entries(inputs)) {
    const { place } = context.at("inputs", name);
    if (name === UNIQUE) report("fault", place, `"${UNIQUE}" is built in. Choose another name.`);
    if (input.default === undefined) continue;
    if (input.type === "secret" || (isCredentialName(name) && namesIn(input.default).length === 0))
      report("error", place, `a literal secret: ${name} has a default. Make it a secret, and set its variable.`);
    else if (parseScalar(input.default, input.type) === undefined)
      report("fault", place, `the default of ${name} is no ${input.type}.`);
    lintNames(input.default, [], place, report);
  }
  for (const name of Object.keys(outputs))
    if (!steps.some((step) => step.kind === "use" || (step.kind === "read" && step.into === name)))
      report("error", context.at("outputs", name).place, `no step reads into ${name}.`);
}

function lintSteps(story: Story, library: Library, report: Report): void {
  const inputs = Object.keys(library.inputsOf(story));
  const defined = [...inputs];
  for (const step of story.steps) {
    const { place, intent: _intent, ...texts } = step;
    const elements = [step.element, step.kind === "act" ? step.to : undefined].filter((name) => name !== undefined);
    lintNames([texts, elements.map((name) => story.bindings.get(name))], defined, place, report);
    for (const name of elements.filter((each) => !story.bindings.has(each)))
      report(
        "error",
        place,
        `the element "${name}" is unbound.${didYouMean(name, story.bindings.keys())} Bind it with: yam record ${story.id}`,
      );
    if (holdsLiteralSecret(step, story)) report("error", place, "a literal secret. Make it an input of type secret.");
    // Permission is asked before the run, when nothing has been read yet.
    if (
      step.kind === "act" &&
      GUARDED_STEPS.includes(step.action) &&
      namesIn(step.value).some((name) => !inputs.includes(name))
    )
      report("fault", place, `${step.action} can use inputs, and nothing else.`);
    if (step.kind === "act" && step.action === "press" && namesIn(step.value).length > 0)
      report("fault", place, "an input cannot choose a key. For text, use type.");
    if (step.kind === "read") defined.push(step.into);
    if (step.kind !== "use") continue;

    const used = library.usedBy(step);
    if (!used)
      report(
        "fault",
        place,
        `there is no story "${step.story}".${didYouMean(
          step.story,
          library.stories.map(({ name }) => name),
        )}`,
      );
    else if (library.closureOf(used).includes(story))
      report("fault", place, `"${used.name}" leads back to this story.`);
    else {
      const wanted = Object.keys(library.inputsOf(used));
      for (const name of Object.keys(step.with).filter((each) => !wanted.includes(each)))
        report("fault", place, `"${used.name}" has no input ${name}.${didYouMean(name, wanted)}`);
      defined.push(...Object.keys(library.outputsOf(used)));
    }
  }
}

function lintNames(value: unknown, defined: readonly string[], place: string | undefined, report: Report): void {
  for (const name of new Set(namesIn(value)))
    if (name !== UNIQUE && !defined.includes(name))
      report(
        "fault",
        place,
        `the input "${name}" is undefined.${didYouMean(name, defined) || " Add it to inputs, or write ${$} for the dollar sign."}`,
      );
}

function holdsLiteralSecret(step: Step, { bindings }: Story): boolean {
  const isLiteral = (value: unknown) =>
    (typeof value === "string" || typeof value === "number") &&
    String(value).trim() !== "" &&
    namesIn(value).length === 0;
  const inFields = (value: unknown): boolean =>
    Array.isArray(value)
      ? value.some(inFields)
      : isObject(value) &&
        Object.entries(value).some(([key, member]) => (isSecretName(key) && isLiteral(member)) || inFields(member));
  if (step.kind === "request") return inFields([step.headers, step.body]);
  if (step.kind === "use") return inFields(step.with);
  if (step.kind !== "act") return false;
  const isPasswordField =
    isCredentialName(step.element ?? step.intent ?? "") ||
    bindings.get(step.element ?? "")?.fingerprint.type === "password";
  return /^(?:fill|type)$/.test(step.action) ? isPasswordField && isLiteral(step.value) : inFields(step.value);
}
