import { mapTexts } from "@yamkit/core/internal";
import type { SceneNode, Scene } from "@yamkit/surface/scene";
import { bind } from "../binding/bind.ts";
import { type Binding, type Bindings, getPurpose } from "../binding/binding.ts";
import { overlap } from "../binding/similarity.ts";
import { familyIn, locate, type Search } from "../binding/locate.ts";
import { inScope } from "../binding/scope.ts";
import type { Step, Story } from "../flow/story.ts";
import { fill, namesIn, templateOf, type Values } from "../flow/template.ts";

const MIN_OVERLAP = 0.8;

/** The traits that can show what was typed. A class or a role that equals an input does so by chance. */
const SHOWN_TRAITS = ["name", "label", "title", "follows", "precedes", "in", "href", "testId", "id"] as const;

/** An element that a step needs. */
export interface Wanted {
  readonly story: Story;
  readonly step: Step;
  readonly name: string;
  readonly values: Values;
}

/** Finds elements by their bindings, as a plain run does. Recording and healing do more where that fails. */
export class Finder {
  /** Each story's bindings, if any of them was made or changed here. */
  readonly changed = new Map<Story, Bindings>();

  /** `isLastChance` is set once the step has waited as long as it may. */
  find(wanted: Wanted, scene: Scene, _isLastChance: boolean): Search {
    const binding = this.bindingOf(wanted);
    return binding
      ? locate(binding, scene, { keepsName: this.isNamedByInput(wanted) })
      : { isSeen: false, isUnbound: true, tried: [`It has no binding. Bind it with: yam record ${wanted.story.id}`] };
  }

  /** Whether an element that no way finds is still there in all but a word or a full stop. */
  isReworded(wanted: Wanted, scene: Scene): boolean {
    const binding = this.bindingOf(wanted);
    if (!binding?.fingerprint.name || this.isNamedByInput(wanted)) return false;
    const { fingerprint, neighbours = [] } = binding;
    const others = inScope(familyIn(scene, fingerprint), binding, scene).filter(
      ({ name }) => !neighbours.some((each) => each.name === name),
    );
    return others.some(({ name }) => overlap(fingerprint.name, name) >= MIN_OVERLAP);
  }

  /** Whether waiting could make an element appear. */
  canFind(wanted: Wanted): boolean {
    return this.stored(wanted) !== undefined;
  }

  protected stored({ story, name }: Wanted): Binding | undefined {
    return (this.changed.get(story) ?? story.bindings).get(name);
  }

  /** The binding with this run's values in it, and the step's own row. */
  protected bindingOf(wanted: Wanted): Binding | undefined {
    const stored = this.stored(wanted);
    const binding = stored && mapTexts(stored, (text) => fill(text, wanted.values));
    return binding && { ...binding, within: rowOf(wanted) ?? binding.within };
  }

  /** Binds an element anew. A row that the story or the old binding names stays as it is. */
  protected rebind(wanted: Wanted, part: SceneNode, scene: Scene, keepsRow: boolean): void {
    const { story, step, name, values } = wanted;
    const old = keepsRow ? this.stored(wanted) : undefined;
    const within = rowOf(wanted) ?? (old && this.bindingOf(wanted)?.within);
    const made = templated(
      bind(part, scene, { purpose: getPurpose(step), within, supplied: [...values.values()].map(String) }),
      values,
    );
    const binding = within === undefined ? made : { ...made, within: old?.within };
    this.changed.set(story, new Map(this.changed.get(story) ?? story.bindings).set(name, binding));
  }

  /** Whether the element's name is an input's value. */
  protected isNamedByInput(wanted: Wanted): boolean {
    return (this.stored(wanted)?.find ?? []).some((way) => namesIn(way.name).length > 0);
  }
}

/** The row that a step names for its element. */
export function rowOf({ step, name, values }: Wanted): string | undefined {
  return step.within === undefined || name !== step.element ? undefined : fill(step.within, values);
}

/** A binding in which each text that came from one of these values is stored as its name. */
export function templated(binding: Binding, values: Values): Binding {
  const inTraits = <Traits extends object>(traits: Traits): Traits =>
    Object.fromEntries(
      Object.entries(traits).map(([trait, text]) => [
        trait,
        templateOf(String(text), SHOWN_TRAITS.some((each) => each === trait) ? values : new Map()),
      ]),
    ) as Traits;
  return {
    ...binding,
    find: binding.find.map(inTraits),
    within: mapTexts(binding.within, (text) => templateOf(text, values)),
    fingerprint: inTraits(binding.fingerprint),
    neighbours: binding.neighbours?.map(inTraits),
  };
}
