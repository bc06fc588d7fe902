// Runs in every document before the page's own scripts.
import { PAGE_GLOBAL, type PageApi } from "../src/adapters/browser/page-api.ts";
import { aim, installGuard, verdict } from "./aim.ts";
import { installHooks } from "./hooks.ts";
import { elementOf, idOf } from "./ids.ts";
import { chosen, focus, heldBy, options, scroll } from "./operate.ts";
import { begin, installTimers, rest } from "./rest.ts";
import { treeOf } from "./tree.ts";

const { stringify } = JSON;

/** Some old libraries give arrays a `toJSON` that returns text. */
function asItIs(this: Record<string, unknown>, key: string): unknown {
  return this[key];
}

const api: PageApi = {
  tree: (reach) => stringify(treeOf(reach), "toJSON" in [] ? asItIs : undefined),
  element: elementOf,
  idOf: (element) => idOf(element as Element),
  valueOf: heldBy,
  chosen,
  begin,
  aim,
  verdict,
  rest,
  focus,
  options,
  scroll,
};

if (!Object.hasOwn(globalThis, PAGE_GLOBAL)) {
  Object.defineProperty(globalThis, PAGE_GLOBAL, { value: Object.freeze(api) });
  installGuard();
  installTimers();
  installHooks();
}
