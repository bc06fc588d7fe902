import {
  type LiveFrame,
  type ObserveOptions,
  type RawInput,
  type SurfaceAction,
  type SurfaceConnection,
  type SurfaceContext,
  SurfaceError,
  type SurfaceImage,
  type SurfaceTarget,
  type SurfaceView,
} from "@yamkit/core";
import { describeError } from "@yamkit/core/internal";
import type { Frame, Page } from "playwright-core";
import { parseSize } from "../size.ts";
import { KEY_GUARD_SCRIPT, refuseBrowserPage } from "./browser-pages.ts";
import { debuggerOf, hasPageBefore, thaw } from "./debugger.ts";
import { Downloads } from "./downloads.ts";
import { ask, Documents, originOf, PAGE_SCRIPT, withHandle } from "./frames.ts";
import { attach, launch, type Profile } from "./launch.ts";
import { LiveView } from "./live-view.ts";
import { OPERATIONS, pressKeys, typeText } from "./operate.ts";
import { PASSWORD_BINDING } from "./page-api.ts";
import { saveState } from "./saved-state.ts";
import { settle } from "./settle.ts";
import { Tabs } from "./tabs.ts";

const COMMIT = { waitUntil: "commit", timeout: 30_000 } as const;
const MAX_READS = 5;
const DIRECTIONS = ["up", "down", "left", "right", "top", "bottom"];
const PAGE_ACTIONS = [
  "scroll",
  "navigate",
  "back",
  "forward",
  "reload",
  "accept",
  "dismiss",
  "resize",
  "closeTab",
  "saveState",
];

/** One profile of a browser. */
export class BrowserConnection implements SurfaceConnection {
  readonly actions = [...Object.keys(OPERATIONS), ...PAGE_ACTIONS];
  readonly #profile: Profile;
  readonly #session: SurfaceContext;
  readonly #tabs: Tabs;
  readonly #downloads: Downloads;
  readonly #live: LiveView;
  readonly #documents = new Documents();
  #last: SurfaceView = { elements: [] };
  #isSettled = true;

  static async open({ url, attach: port, state }: SurfaceTarget, session: SurfaceContext): Promise<BrowserConnection> {
    if (url !== undefined && !URL.canParse(url))
      throw new SurfaceError("INVALID_ARGUMENT", "url must be a whole URL, such as https://example.com.");
    if (url !== undefined && url !== "about:blank") await session.checkUrl(url);
    const profile = await (port === undefined ? launch(state, session) : attach(port, session));
    const { browser, context } = profile;
    const connection = new BrowserConnection(profile, session);
    try {
      await profile.trustedOrigins.apply(session.trust.origins, profile.cdp, context);
      await connection.#downloads.start();
      await context.exposeFunction(PASSWORD_BINDING, (value: unknown) =>
        session.hide(String(value).slice(0, 1000), "typed"),
      );
      await context.addInitScript(KEY_GUARD_SCRIPT + PAGE_SCRIPT);
      if (url !== undefined || context.pages().length === 0) await context.newPage();
      if (url !== undefined) await connection.act({ name: "navigate", value: url });
      browser.on("disconnected", () => session.end("its browser has gone"));
      return connection;
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  private constructor(profile: Profile, session: SurfaceContext) {
    this.#profile = profile;
    this.#session = session;
    this.#tabs = new Tabs(profile, session);
    this.#downloads = new Downloads(profile, this.#tabs, session);
    this.#live = new LiveView(this.#tabs);
  }

  async observe({ isWhole }: ObserveOptions = {}): Promise<SurfaceView> {
    const tabs = this.#tabs;
    this.#downloads.report();
    for (let attempt = 1; !tabs.dialog; attempt++) {
      const page = tabs.active;
      const url = page.url();
      if (!/^(?:https?|about|blob|chrome-error):/.test(url))
        return { elements: tabs.elements, unread: "This tab shows no web page. Use navigate, or click another tab." };
      // A page that is replaced while it is read is read again.
      const tree = await tabs
        .unlessDialog(this.#documents.observe(page.mainFrame(), isWhole))
        .catch((error: unknown) => {
          if (page.isClosed() && attempt === MAX_READS) throw error;
          return tabs.until(() => false, 50);
        });
      if (!tree && attempt >= MAX_READS && !tabs.dialog)
        return {
          url,
          elements: tabs.elements,
          unread: "This page cannot be read: its scripts have replaced what that needs.",
        };
      if (!tree) continue;
      const isLoading = !this.#isSettled && tabs.pending.size > 0;
      const notes = isLoading ? ["The page is still loading. surface_check can wait for what you expect."] : [];
      const { key, title, nodes, unread } = tree;
      this.#last = {
        page: key,
        title,
        url: page.url(),
        origin: originOf(page.url()),
        status: tabs.status,
        notes,
        elements: [],
      };
      return { ...this.#last, unread, elements: [...tabs.elements, ...nodes] };
    }
    return {
      ...this.#last,
      notes: [],
      unread: "A dialog is open. Answer it with accept (and a prompt's text as value) or dismiss.",
      elements: tabs.elements,
    };
  }

  async act(action: SurfaceAction): Promise<void> {
    const tabs = this.#tabs;
    const { name, value } = action;
    const { dialog } = tabs;
    const isAnswer = name === "accept" || name === "dismiss";
    if (isAnswer !== (dialog !== undefined))
      throw new SurfaceError(
        "NOT_ACTIONABLE",
        dialog
          ? "A dialog is open. Answer it with accept or dismiss."
          : "The browser has no dialog open. A page's own dialog has buttons to click.",
      );
    if (value && dialog && dialog.type() !== "prompt")
      throw new SurfaceError("INVALID_ARGUMENT", "This dialog asks for no text, so accept takes no value.");

    await debuggerOf(tabs.active);
    tabs.begin();
    this.#downloads.beginAction();
    let actedIn: Frame | undefined;
    if (dialog) {
      tabs.dialog = undefined;
      await (name === "accept" ? dialog.accept(value) : dialog.dismiss());
    } else {
      actedIn = await tabs.unlessDialog(this.#perform(action, tabs.active));
    }
    this.#isSettled = await settle(tabs, actedIn);
    await tabs.confirmArrival();
  }

  attribute(element: string, name: string): Promise<string | undefined> {
    return withHandle(
      this.#documents.locate(element),
      async (handle) => (await handle.getAttribute(name)) ?? undefined,
    );
  }

  async screenshot(element?: string): Promise<SurfaceImage> {
    if (this.#tabs.dialog)
      throw new SurfaceError("NOT_ACTIONABLE", "A dialog is open. Answer it with accept or dismiss.");
    const options = { scale: "css", timeout: 15_000 } as const;
    const png = await (element === undefined
      ? this.#tabs.active.screenshot(options)
      : withHandle(this.#documents.locate(element), (handle) => handle.screenshot(options)));
    return { mimeType: "image/png", data: png.toString("base64") };
  }

  watch(send: (frame: LiveFrame) => void, signal: AbortSignal): Promise<void> {
    return this.#live.watch(send, signal);
  }

  async input(input: RawInput): Promise<void> {
    if (input.kind === "key" || (input.kind === "pointer" && input.phase === "down")) this.#downloads.beginAction();
    if (!this.#tabs.dialog) await this.#tabs.unlessDialog(this.#live.input(input));
  }

  /** For a browser that was attached to, this only lets go. */
  async close(): Promise<void> {
    await this.#downloads.close();
    await this.#profile.browser.close();
  }

  /** Gives the frame that it acted in. */
  async #perform({ name, element, value, onto, row }: SurfaceAction, page: Page): Promise<Frame | undefined> {
    const tab = this.#tabs.find(element);
    if (name === "closeTab" && element !== undefined && !tab)
      throw new SurfaceError("INVALID_ARGUMENT", "closeTab takes the ref of a tab, or none for the one that is shown.");
    if (/^(?:navigate|back|reload|closeTab)$/.test(name)) await thaw(tab ?? page);
    if (name === "closeTab" || (tab && name === "click")) {
      if (name === "click") this.#tabs.activate(tab);
      await (name === "click" ? tab?.bringToFront() : (tab ?? page).close());
      return undefined;
    }
    const operation = OPERATIONS[name];
    const isAimed = element !== undefined || (operation !== undefined && name !== "type" && name !== "press");
    const { frame, id } = isAimed ? this.#documents.locate(element) : { frame: page.mainFrame(), id: undefined };
    if (operation) await refuseBrowserPage(frame, this.#profile.isAttached);
    if (operation || name === "scroll") await ask(frame, "begin");
    if (operation && id !== undefined) {
      const inFrame = row?.startsWith(element?.replace(/:.*/, ":") ?? "") ? row.replace(/.*:/, "") : undefined;
      await operation({ page, frame, id, value: value ?? "", row: inFrame }, () => this.#documents.locate(onto));
    } else if (name === "scroll") {
      if (value !== undefined && !DIRECTIONS.includes(value))
        throw new SurfaceError("INVALID_ARGUMENT", `scroll takes ${DIRECTIONS.join(", ")}, or only a ref.`);
      await ask(frame, "scroll", id, value ?? (id === undefined ? "down" : undefined));
    } else {
      await this.#performOnPage(name, value ?? "", page);
    }
    return frame;
  }

  async #performOnPage(name: string, value: string, page: Page): Promise<unknown> {
    if (name === "press") return pressKeys(page, value);
    if (name === "type") return typeText(page, value);
    if (name === "saveState") return saveState(value, this.#profile.context, this.#session);
    if (name === "resize") {
      const [width, height] = parseSize(value, 200, 4000, "1280x800");
      return page.setViewportSize({ width, height });
    }
    const before = page.url();
    if (name === "back" && !(await hasPageBefore(page)))
      throw new SurfaceError("NOT_ACTIONABLE", "There is no page to go back to.");
    const going =
      name === "navigate"
        ? page.goto(value, COMMIT)
        : page[name === "back" ? "goBack" : name === "forward" ? "goForward" : "reload"](COMMIT);
    const response = await going.catch(async (error: unknown) => {
      await this.#tabs.until(() => this.#tabs.pending.size === 0, 200);
      await this.#tabs.confirmArrival();
      const cause = describeError(error).split("\n", 1)[0] ?? "";
      if (/Download is starting|ERR_ABORTED|interrupted by another/.test(cause)) return undefined;
      throw new SurfaceError(
        cause.includes("Timeout") ? "TIMEOUT" : "TARGET_UNREACHABLE",
        `The page did not load: ${cause.replace(/^\S+: /, "")}`,
      );
    });
    if (response === null && name === "forward" && page.url() === before)
      throw new SurfaceError("NOT_ACTIONABLE", "There is no page to go forward to.");
    return response;
  }
}
