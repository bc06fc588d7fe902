import { setTimeout as sleep } from "node:timers/promises";
import { App, type Element, inputSim, type Rect, SelectorNotMatchedError, screenshot } from "@crowecawcaw/xa11y";
import { type ObserveOptions, type RawInput, type SurfaceAction, SurfaceError, type SurfaceView } from "@yamkit/core";
import { describeError } from "@yamkit/core/internal";
import { quote } from "../../scene/quote.ts";
import { parseChord } from "../../session/keys.ts";
import { DesktopInput } from "./input.ts";
import type { HelperMethods, Picture } from "./protocol.ts";
import { OFF_SCREEN } from "./layout.ts";
import { type Tree, treeOf } from "./tree.ts";
import { nothingDone } from "../../errors.ts";

const PAUSE_MS = 80;
const NO_ANSWER_MS = 400;
const LONGEST_SETTLING_MS = 1500;

/** The tree at the end of settling answers the look that comes right after. */
const FRESH_MS = 100;

const EMPTY: Tree = { elements: [], natives: new Map(), windows: [], unread: undefined, hasOpenMenu: false };

/** One application, inside the helper's process. */
export class Desktop {
  #app: App | undefined;
  #tree = EMPTY;
  #settledAt = 0;
  /** Where the last picture's corner is on the screen. */
  #corner = { x: 0, y: 0 };

  async list(): Promise<string[]> {
    return [...new Set((await App.list()).map(({ name }) => name).filter(Boolean))];
  }

  async find({ name, pids = [] }: Parameters<HelperMethods["find"]>[0]): Promise<boolean> {
    // Looking for this process, which has no window, tells a missing service from a missing application.
    if (name === undefined && pids.length === 0)
      await App.byPid(process.pid, { timeout: 0 }).catch(
        (error: unknown) => error instanceof SelectorNotMatchedError || Promise.reject(error),
      );
    const byPid = (pid: number) =>
      App.byPid(pid, { timeout: 0 }).then(
        (app) => [app],
        () => [],
      );
    const found =
      name === undefined
        ? (await Promise.all(pids.map(byPid))).flat()
        : (await App.list()).filter((app) => app.name.toLowerCase() === name.toLowerCase());
    if (name !== undefined && found.length !== 1) {
      const problem =
        found.length > 1
          ? `${found.length} applications are called that. Launch one of the session's own`
          : "It is not running. surface_targets lists those that are";
      throw new SurfaceError("TARGET_UNREACHABLE", `There is no one application ${quote(name)}. ${problem}.`);
    }
    for (const app of found) {
      this.#app = app;
      if ((await this.#windows()).some(({ visible }) => visible)) return true;
    }
    return false;
  }

  async observe({ isWhole }: ObserveOptions): Promise<SurfaceView> {
    const { elements, windows, unread } = isWhole ? await treeOf(await this.#windows(), true) : await this.#latest();
    return { title: (windows.find(({ active }) => active) ?? windows[0])?.name ?? undefined, elements, unread };
  }

  async act({ name, element, value = "", onto }: SurfaceAction): Promise<string[]> {
    const before = JSON.stringify(this.#tree.elements);
    const hands = this.#hands();
    await hands
      .do(name, element === undefined ? undefined : this.#native(element), value, () => this.#native(onto))
      .catch((error: unknown) => {
        throw error instanceof SurfaceError
          ? error
          : new SurfaceError("NOT_ACTIONABLE", `The application refused: ${describeError(error)}`);
      });

    let last = before;
    for (const start = Date.now(); Date.now() - start < LONGEST_SETTLING_MS; ) {
      await sleep(PAUSE_MS);
      const began = Date.now();
      const now = JSON.stringify((await this.#walk()).elements);
      const wasSlow = Date.now() - began > NO_ANSWER_MS;
      if (wasSlow || (now === last && (now !== before || Date.now() - start > NO_ANSWER_MS))) break;
      last = now;
    }
    this.#settledAt = Date.now();
    return hands.passwords;
  }

  async picture({ element, isForPerson }: Parameters<HelperMethods["picture"]>[0]): Promise<Picture> {
    if (!isForPerson) await this.#hands().bringToFront();
    const natives = element === undefined ? await this.#windows() : [this.#native(element)];
    const region = unionOf(
      natives.flatMap(({ visible, bounds }) => (visible && bounds && bounds.x > OFF_SCREEN ? bounds : [])),
    );
    if (!region) throw new SurfaceError("NOT_ACTIONABLE", "The application shows no window.");
    const png = (await screenshot({ region })).toPng();
    if (isForPerson) this.#corner = region;
    const isBehind = isForPerson && !natives.some(({ active }) => active);
    return {
      kind: "image",
      mimeType: "image/png",
      data: png.toString("base64"),
      width: region.width,
      height: region.height,
      note: isBehind ? "This application is not in front, so another window may cover it here." : undefined,
    };
  }

  async input(input: RawInput): Promise<string[]> {
    const hands = this.#hands();
    if (input.kind === "key" || input.kind === "text") {
      await (input.kind === "key" ? hands.press(parseChord(input.key)) : hands.type(undefined, input.text));
      return hands.passwords;
    }
    const point = [Math.round(this.#corner.x + input.x), Math.round(this.#corner.y + input.y)];
    if (input.kind === "wheel" || input.phase === "down") await hands.bringToFront();
    await inputSim().moveTo(point);
    if (input.kind === "wheel") await inputSim().scroll(point, Math.sign(input.dx), Math.sign(input.dy));
    else if (input.phase !== "move") await inputSim()[input.phase === "down" ? "mouseDown" : "mouseUp"](input.button);
    return [];
  }

  #hands(): DesktopInput {
    return new DesktopInput(
      this.#tree,
      () => this.#windows(),
      () => this.#walk(),
    );
  }

  /** An application that has quit has none. */
  async #windows(): Promise<Element[]> {
    // On Linux, the application's own call asks every other application too, and so waits for a frozen one.
    const root = process.platform === "linux" ? this.#app?.asElement() : this.#app;
    return (await root?.children().catch(() => [])) ?? [];
  }

  async #latest(): Promise<Tree> {
    const isFresh = Date.now() - this.#settledAt < FRESH_MS;
    this.#settledAt = 0;
    return isFresh ? this.#tree : this.#walk();
  }

  async #walk(): Promise<Tree> {
    this.#tree = await treeOf(await this.#windows());
    return this.#tree;
  }

  #native(id: string | undefined): Element {
    const native = this.#tree.natives.get(id ?? "");
    if (native) return native;
    throw nothingDone("STALE_REFERENCE", "The element is gone.");
  }
}

function unionOf(boxes: readonly Rect[]): Rect | undefined {
  if (boxes.length === 0) return undefined;
  const [x, y] = [
    Math.max(0, Math.min(...boxes.map((box) => box.x))),
    Math.max(0, Math.min(...boxes.map((box) => box.y))),
  ];
  return {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
  };
}
