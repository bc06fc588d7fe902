import { readFileSync } from "node:fs";
import { SurfaceError } from "@yamkit/core";
import pTimeout from "p-timeout";
import type { ElementHandle, Frame, JSHandle } from "playwright-core";
import { PAGE_GLOBAL, type PageApi, type PageNode, type PageTree, type Reach } from "./page-api.ts";
import { nothingDone } from "../../errors.ts";

/** How much of a page is read: for all its frames together, how many of those, and how long one may take. */
type Limits = Reach & { readonly maxFrames: number; readonly frameMs: number };

const USUAL: Limits = {
  isWhole: false,
  maxNodes: 60_000,
  maxCharacters: 3_000_000,
  maxTextLength: 200_000,
  maxFrames: 30,
  frameMs: 1500,
};

const WHOLE: Limits = {
  isWhole: true,
  maxNodes: 300_000,
  maxCharacters: 10_000_000,
  maxTextLength: 10_000_000,
  maxFrames: 200,
  frameMs: 5000,
};

/** A page's tree with those of its frames in place. */
export interface JoinedTree extends Pick<PageTree, "title" | "nodes"> {
  /** Names its document. */
  readonly key: string;
  readonly unread: string | undefined;
}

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
  if (!handle) throw nothingDone("STALE_REFERENCE", "The element is gone.");
  return work(handle).finally(() => void handle.dispose().catch(() => {}));
}

/** The documents of a session, as one tree in which no id is used twice. */
export class Documents {
  readonly #numbers = new WeakMap<Frame, number>();
  readonly #owners = new WeakMap<Frame, string>();
  #frames = new Map<string, Frame>();
  #count = 0;

  async observe(main: Frame, isWhole = false): Promise<JoinedTree> {
    const limits = isWhole ? WHOLE : USUAL;
    const frames = new Map<string, Frame>();
    let unread: string | undefined;
    let room = limits.maxNodes;

    const read = async (frame: Frame): Promise<PageTree & { key: string }> => {
      const tree = JSON.parse(await treeText(frame, { ...limits, maxNodes: room })) as PageTree;
      const key = this.#keyOf(frame, tree.document);
      frames.set(key, frame);
      room -= tree.count;
      if (tree.isPartial) unread = "This tree is partial: the page is too large, and its end is left out.";
      const holders = new Map<string, PageNode>();
      const adopt = (node: PageNode): void => {
        if (node.role === "iframe") holders.set(node.id, node);
        node.id = `${key}:${node.id}`;
        node.origin = undefined;
        node.children?.forEach(adopt);
      };
      tree.nodes.forEach(adopt);

      const children = holders.size > 0 ? frame.childFrames() : [];
      const framesLeft = limits.maxFrames - frames.size;
      const fill = async (child: Frame, index: number) => {
        const holder = holders.get(await this.#ownerOf(child, frame));
        if (!holder) return;
        if (index >= framesLeft) {
          holder.isPartial = true;
          unread ??= "This tree is partial: the page has too many frames.";
          return;
        }
        const inner = await pTimeout(read(child), { milliseconds: limits.frameMs }).catch(() => undefined);
        if (inner) {
          // A frame with no address of its own has its parent's origin.
          holder.origin = child.url().startsWith("about:") ? undefined : originOf(child.url());
          holder.children = inner.nodes;
          holder.isPartial = inner.isPartial;
          return;
        }
        holder.states = ["loading"];
        // A frame that waits to be scrolled to has no document yet, and so nothing to miss.
        if (child.url() === "") return;
        holder.isPartial = true;
        unread ??= "This tree is partial: a frame does not answer.";
      };
      await Promise.all(children.map((child, index) => fill(child, index).catch(() => {})));
      return { ...tree, key };
    };

    const { key, title, nodes } = await read(main);
    this.#frames = frames;
    return { key, title, nodes, unread };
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
async function treeText(frame: Frame, reach: Reach): Promise<string> {
  const text: string | undefined = await frame.evaluate(`globalThis.${PAGE_GLOBAL}?.tree(${JSON.stringify(reach)})`);
  if (text !== undefined) return text;
  await frame.evaluate(PAGE_SCRIPT);
  return ask(frame, "tree", reach);
}

/** A URL's origin, which is `null` if it has none. */
export function originOf(url: string): string {
  return URL.parse(url)?.origin ?? "null";
}
