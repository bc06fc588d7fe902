// Runs in every document before the page's own scripts.
import { PAGE_GLOBAL, type PageApi } from "../src/adapters/browser/page-api.ts";
import { aim } from "./aim.ts";
import { takeSuspects } from "./declared-roots.ts";
import { installGuard, takeVerdict } from "./guard.ts";
import { adoptRoot, installHooks } from "./hooks.ts";
import { getElement, getId } from "./ids.ts";
import { findOptions, focus, listChosenOptions, readField, scroll } from "./operate.ts";
import { beginAction, installRestHooks, waitForRest } from "./rest.ts";
import { readTree } from "./tree.ts";

const { stringify } = JSON;

/** A replacer that takes each value from before its `toJSON`. Some old libraries give arrays one that returns text. */
function ignoreToJson(this: Record<string, unknown>, key: string): unknown {
  return this[key];
}

const api: PageApi = {
  tree: (reach) => stringify(readTree(reach), "toJSON" in [] ? ignoreToJson : undefined),
  suspects: takeSuspects,
  adoptRoot: (root) => adoptRoot(root as ShadowRoot),
  element: getElement,
  getId: (element) => getId(element as Element),
  readField: readField,
  chosen: listChosenOptions,
  begin: beginAction,
  aim,
  verdict: takeVerdict,
  rest: waitForRest,
  focus,
  options: findOptions,
  scroll,
};

if (!Object.hasOwn(globalThis, PAGE_GLOBAL)) {
  Object.defineProperty(globalThis, PAGE_GLOBAL, { value: Object.freeze(api) });
  installGuard();
  installRestHooks();
  installHooks();
}
