import { formatRowSuffix, getRowLabel, describeNode, type SceneNode, quote, type Scene } from "@yamkit/surface/scene";
import { getPurpose } from "../binding/binding.ts";
import type { Search } from "../binding/locate.ts";
import { takeFingerprint } from "../binding/traits.ts";
import { findNodesNamed } from "../binding/words.ts";
import { StepFailure } from "./driver.ts";
import { Finder, rowOf, type Wanted } from "./finder.ts";

/** Binds the elements that have no binding, or a broken one, by the words that name them. */
export class RecordingFinder extends Finder {
  /** What was bound, in words. */
  readonly bound: string[] = [];
  readonly #choices: Readonly<Record<string, number>>;
  readonly #found = new Set<string>();

  /** @param choices For an element that is ambiguous, the number of the candidate to take. */
  constructor(choices: Readonly<Record<string, number>>) {
    super();
    this.#choices = choices;
  }

  override canFind(): boolean {
    return true;
  }

  override find(wanted: Wanted, scene: Scene, isLastChance: boolean): Search {
    const { story, step, name } = wanted;
    const key = `${story.id}\n${name}`;
    const search = super.find(wanted, scene, isLastChance);
    const isBound = this.stored(wanted) !== undefined;
    if (search.node) this.#found.add(key);
    const wantsAbsence = step.kind === "check" && step.that === "visible" && step.not === true;
    if (wantsAbsence && !isBound)
      throw new StepFailure(
        "ELEMENT_NOT_FOUND",
        `"${name}" must be seen before it can be missed. Check that it is visible in an earlier step.`,
      );
    if (search.node || wantsAbsence || this.#found.has(key) || (isBound && !isLastChance)) return search;

    const action = step.kind === "act" && name === step.element ? step.action : undefined;
    const { isMatch, candidates } = findNodesNamed(name, scene, {
      purpose: getPurpose(step),
      action,
      within: rowOf(wanted),
    });
    const choice = Object.hasOwn(this.#choices, name) ? this.#choices[name] : undefined;
    if (!isMatch && !isLastChance) return { isSeen: false, tried: [] };
    const part = choice === undefined ? isMatch && candidates.length === 1 && candidates[0] : candidates[choice - 1];
    if (!part) {
      const problem =
        choice === undefined ? (isMatch ? "could be any of these" : "matches nothing") : `has no candidate ${choice}`;
      const advice =
        candidates.length > 0
          ? `Choose by number (--choose ${JSON.stringify(`${name}=1`)}, or choices), or change the words`
          : "Change the words";
      throw new StepFailure(
        "ELEMENT_NOT_FOUND",
        `"${name}" ${problem}. ${advice}.`,
        candidates.map((each, index) => `${index + 1}. ${describe(each, scene)}`),
      );
    }

    this.rebind(wanted, part, scene, false);
    const made = super.find(wanted, scene, isLastChance);
    if (made.node !== part)
      throw new StepFailure(
        "ELEMENT_NOT_FOUND",
        `Only its position tells "${name}" from others like it. Give it a label or a test id.`,
        made.tried,
      );
    this.#found.add(key);
    this.bound.push(`"${name}" is ${describe(part, scene)}`);
    return made;
  }
}

function describe(part: SceneNode, scene: Scene): string {
  const { follows, in: landmark } = takeFingerprint(part, scene);
  return `${describeNode(part)}${formatRowSuffix(getRowLabel(part, scene)) || (follows ? ` after ${quote(follows, 40)}` : landmark ? ` in ${quote(landmark, 40)}` : "")}`;
}
