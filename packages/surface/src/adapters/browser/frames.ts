import { readFileSync } from "node:fs";
import { NOTHING_DONE, SurfaceError } from "@yamkit/core";
import pTimeout from "p-timeout";
import type { ElementHandle, Frame, JSHandle } from "playwright-core";
import { PAGE_GLOBAL, type PageApi, type PageNode, type PageTree } from "./page-api.ts";

const MOST_NODES = 60_000;
const MOST_FRAMES = 30;
const FRAME_MS = 1500;

/** The script that every document runs first. */
export const PAGE_SCRIPT = readFileSync(new URL("../../../dist/page-script.js", import.meta.url), "utf8");

/** Calls the page script in a frame. An expression is sent, since pages replace what a function's call would rely on. */
export function ask<Name extends keyof PageApi>(
  frame: Frame,
  name: Name,
  ...args: Parameters<PageApi[Name]>
): Promise<Awaited<ReturnType<PageApi[Name]>>> {
  return frame.evaluate(`${PAGE_GLOBAL}.${name}(${args.map((arg) => JSON.stringify(arg) ?? "undefined").join()})`);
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
  if (!handle) throw new SurfaceError("STALE_REFERENCE", `The element is gone. ${NOTHING_DONE}`);
  return work(handle).finally(() => void handle.dispose().catch(() => {}));
}

/** The documents of a session, as one tree in which no id is used twice. */
export class Documents {
  readonly #numbers = new WeakMap<Frame, number>();
  readonly #owners = new WeakMap<Frame, string>();
  #frames = new Map<string, Frame>();
  #count = 0;

  /** A page's tree with those of its frames in place. `key` names its document. */
  async observe(main: Frame): Promise<PageTree & { key: string }> {
    const frames = new Map<string, Frame>();
    let isPartial = false;
    let room = MOST_NODES;

    const read = async (frame: Frame): Promise<PageTree & { key: string }> => {
      const tree = JSON.parse(await treeText(frame, room)) as PageTree;
      const key = this.#keyOf(frame, tree.document);
      frames.set(key, frame);
      room -= tree.count;
      isPartial ||= tree.isPartial;
      const holders = new Map<string, PageNode>();
      const adopt = (node: PageNode): void => {
        if (node.role === "iframe") holders.set(node.id, node);
        node.id = `${key}:${node.id}`;
        node.origin = undefined;
        node.children?.forEach(adopt);
      };
      tree.nodes.forEach(adopt);

      const children = holders.size > 0 ? frame.childFrames() : [];
      isPartial ||= frames.size + children.length > MOST_FRAMES;
      const fill = async (child: Frame) => {
        const holder = holders.get(await this.#ownerOf(child, frame));
        if (!holder) return;
        const { nodes } = await pTimeout(read(child), { milliseconds: FRAME_MS }).catch(() => ({ nodes: undefined }));
        // A frame with no address of its own has its parent's origin.
        const origin = child.url().startsWith("about:") ? undefined : originOf(child.url());
        Object.assign(holder, nodes ? { origin, children: nodes } : { states: ["loading"] });
      };
      await Promise.all(
        children.slice(0, Math.max(0, MOST_FRAMES - frames.size)).map((child) => fill(child).catch(() => {})),
      );
      return { ...tree, key };
    };

    const tree = await read(main);
    this.#frames = frames;
    return { ...tree, isPartial };
  }

  /** Where an element of the last tree is. */
  locate(element: string | undefined): Located {
    const [key = "", id] = element?.split(":") ?? [];
    const frame = this.#frames.get(key);
    if (frame && id !== undefined) return { frame, id };
    throw new SurfaceError(
      element === undefined ? "INVALID_ARGUMENT" : "NOT_ACTIONABLE",
      "This action needs the ref of an element in the page.",
    );
  }

  /** A page chooses its document's name, so the frame is part of the key. */
  #keyOf(frame: Frame, document: string): string {
    const number = this.#numbers.get(frame) ?? ++this.#count;
    this.#numbers.set(frame, number);
    return `${number}.${String(document).replace(/\W/g, "").slice(0, 12)}`;
  }

  async #ownerOf(child: Frame, parent: Frame): Promise<string> {
    const known = this.#owners.get(child);
    if (known !== undefined) return known;
    const owner = await child.frameElement();
    const id = await parent.evaluate(([name, element]) => (Reflect.get(globalThis, name) as PageApi).idOf(element), [
      PAGE_GLOBAL,
      owner,
    ] as const);
    await owner.dispose();
    this.#owners.set(child, id);
    return id;
  }
}

/** A document that was there before the session gets the script now. */
async function treeText(frame: Frame, mostNodes: number): Promise<string> {
  const text: string | undefined = await frame.evaluate(`globalThis.${PAGE_GLOBAL}?.tree(${mostNodes})`);
  if (text !== undefined) return text;
  await frame.evaluate(PAGE_SCRIPT);
  return ask(frame, "tree", mostNodes);
}

/** A URL's origin, which is `null` if it has none. */
export function originOf(url: string): string {
  return URL.parse(url)?.origin ?? "null";
}
