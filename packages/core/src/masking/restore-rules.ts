import type { Rule } from "../policy/rule-check.ts";
import { Selector } from "../policy/selector.ts";
import type { Tool } from "../tool.ts";
import type { MaskingSettings } from "./masking-config.ts";

/** Which tools get real values back. */
export class RestoreRules {
  readonly #selectors: {
    readonly restoreTo: readonly Selector[] | undefined;
    readonly restoreSecretsTo: readonly Selector[];
  };

  constructor({ restoreTo, restoreSecretsTo = [] }: MaskingSettings) {
    this.#selectors = {
      restoreTo: restoreTo?.map((text) => new Selector(text)),
      restoreSecretsTo: restoreSecretsTo.map((text) => new Selector(text)),
    };
  }

  /** Every selector, for `checkRules`. */
  get rules(): Rule[] {
    return Object.entries(this.#selectors).flatMap(([key, selectors = []]) =>
      selectors.map((selector, index) => ({ selector, path: ["masking", key, index], restricts: false })),
    );
  }

  /** Whether a tool gets the values that are no secrets. */
  allowsValues(tool: Tool): boolean {
    return this.#selectors.restoreTo?.some((selector) => selector.grants(tool)) ?? true;
  }

  /** Whether a tool gets any secret, wherever that was read. */
  allowsSecrets(tool: Tool): boolean {
    return this.#selectors.restoreSecretsTo.some((selector) => selector.grants(tool));
  }
}
