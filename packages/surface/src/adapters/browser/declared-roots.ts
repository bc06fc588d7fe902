import type { CDPSession, Frame } from "playwright-core";
import { getDebugger } from "./debugger.ts";
import { PAGE_GLOBAL } from "./page-api.ts";

/** Lists the suspects of a window, and of the frames in it that have its origin. Any other frame throws. */
const LIST_SUSPECTS = `(function list(view) {
  let own = [];
  try { own = view.${PAGE_GLOBAL}.suspects(); } catch {}
  for (let index = 0; index < view.length; index++) own = own.concat(list(view[index]));
  return own;
})(window)`;

const ADOPT_ROOT = `function () { this.ownerDocument.defaultView.${PAGE_GLOBAL}.adoptRoot(this); }`;

const OBJECT_GROUP = "declared-roots";

/** An element as the debugger's deep serialization gives it. */
interface SerializedElement {
  readonly value?: { readonly shadowRoot?: { readonly value?: { readonly backendNodeId?: number } } | null };
}

/** Hands the page script the closed shadow roots that a frame's HTML declares. Says whether there were any. */
export async function revealDeclaredRoots(frame: Frame): Promise<boolean> {
  const page = frame.page();
  // Only a frame with a process of its own has a debugger of its own.
  const own = frame.parentFrame()
    ? await page
        .context()
        .newCDPSession(frame)
        .catch(() => undefined)
    : undefined;
  const cdp = own ?? (await getDebugger(page));
  try {
    const roots = await findRoots(cdp);
    await Promise.all(roots.map((root) => adoptRoot(root, cdp)));
    return roots.length > 0;
  } finally {
    const release = own ? own.detach() : cdp.send("Runtime.releaseObjectGroup", { objectGroup: OBJECT_GROUP });
    release.catch(() => {});
  }
}

async function findRoots(cdp: CDPSession): Promise<number[]> {
  const { result } = await cdp.send("Runtime.evaluate", {
    expression: LIST_SUSPECTS,
    objectGroup: OBJECT_GROUP,
    serializationOptions: {
      serialization: "deep",
      additionalParameters: { includeShadowTree: "all" },
    },
  });
  const suspects: unknown = result.deepSerializedValue?.value;
  if (!Array.isArray(suspects)) return [];
  return (suspects as SerializedElement[]).flatMap(({ value }) => value?.shadowRoot?.value?.backendNodeId ?? []);
}

async function adoptRoot(backendNodeId: number, cdp: CDPSession): Promise<void> {
  const { object } = await cdp.send("DOM.resolveNode", { backendNodeId, objectGroup: OBJECT_GROUP });
  if (object.objectId)
    await cdp.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration: ADOPT_ROOT });
}
