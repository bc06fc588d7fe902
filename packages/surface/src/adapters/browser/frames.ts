import { readFileSync } from "node:fs";
import type { ElementHandle, Frame, JSHandle } from "playwright-core";
import { nothingDone } from "../../protocol/errors.ts";
import { PAGE_GLOBAL, type PageApi } from "./page-api.ts";

/** The script that every document runs first. */
export const PAGE_SCRIPT = readFileSync(new URL("../../../dist/page-script.js", import.meta.url), "utf8");

/** Calls the page script in a frame. An expression is sent, since pages replace what a function's call would rely on. */
export function callPage<Name extends keyof PageApi>(
  frame: Frame,
  name: Name,
  ...args: Parameters<PageApi[Name]>
): Promise<Awaited<ReturnType<PageApi[Name]>>> {
  const literals = args.map((arg) => JSON.stringify(arg) ?? "undefined");
  return frame.evaluate(`${PAGE_GLOBAL}.${name}(${literals.join()})`);
}

/** An element in its frame. */
export interface Located {
  readonly frame: Frame;
  readonly id: string;
}

/** The same as something that Playwright can operate. The handle is let go afterwards. */
export async function withHandle<Value>(
  { frame, id }: Located,
  work: (handle: ElementHandle) => Promise<Value>,
): Promise<Value> {
  const found: JSHandle = await frame.evaluateHandle(`${PAGE_GLOBAL}.element(${JSON.stringify(id)})`);
  const handle = found.asElement() as ElementHandle | null;
  if (!handle) throw nothingDone("STALE_REFERENCE", "The element is gone.");
  return work(handle).finally(() => void handle.dispose().catch(() => {}));
}
