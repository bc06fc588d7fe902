import { isDeepStrictEqual } from "node:util";
import { mapTexts } from "@yamkit/core/internal";
import type { Binding } from "../binding/binding.ts";
import { toBindingTemplate } from "../flow/binding-template.ts";
import { nameElement, unusedName } from "./names.ts";
import type { Variables } from "./variables.ts";

/** How a step refers to its element. */
export interface ElementReference {
  readonly element?: string;
  readonly within?: string | undefined;
}

interface Use {
  /** The element's text is what the step is after, and so cannot name it. */
  readonly isContent?: boolean;
  /** The row stays in the binding, as it must for where a drag ends, which has no `within` of its own. */
  readonly keepsRow?: boolean;
}

/** The named elements of a flow that is being compiled. All that are found in the same way share one name. */
export class Elements {
  readonly bindings = new Map<string, Binding>();
  readonly #variables: Variables;

  constructor(variables: Variables) {
    this.#variables = variables;
  }

  refer(recorded: Binding | undefined, { isContent = false, keepsRow = false }: Use = {}): ElementReference {
    if (!recorded) return {};
    const template = this.#toTemplate(recorded);
    const within = typeof template.within === "string" && !keepsRow ? template.within : undefined;
    const binding = within === undefined ? template : { ...template, within: undefined };
    return { element: this.#findName(binding) ?? this.#add(binding, isContent), within };
  }

  /** A masked value that the element is found by becomes an input. One that only stood nearby need not. */
  #toTemplate(recorded: Binding): Binding {
    const variables = this.#variables;
    const binding = toBindingTemplate(recorded, variables.typed);
    const { find, within } = binding;
    return {
      ...mapTexts(binding, (text) => variables.replaceKnownPlaceholders(text)),
      ...mapTexts({ find, within }, (text) => variables.replacePlaceholders(text)),
    };
  }

  #findName({ find, within }: Binding): string | undefined {
    for (const [name, other] of this.bindings) {
      if (isDeepStrictEqual(other.find, find) && isDeepStrictEqual(other.within, within)) return name;
    }
    return undefined;
  }

  #add(binding: Binding, isContent: boolean): string {
    const name = unusedName(nameElement(binding, isContent), [...this.bindings.keys()], " ");
    this.bindings.set(name, binding);
    return name;
  }
}
