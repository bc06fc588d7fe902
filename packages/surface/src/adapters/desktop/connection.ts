import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type LiveFrame,
  type ObserveOptions,
  type RawInput,
  type SurfaceAction,
  type SurfaceConnection,
  type SurfaceContext,
  SurfaceError,
  type SurfaceImage,
  type SurfaceView,
} from "@yamkit/core";
import { pidsOf } from "../../broker/processes.ts";
import { requireProgram } from "../programs.ts";
import { Helper } from "./helper.ts";
import { withKeyboard } from "./keyboard-lock.ts";

const WINDOW_MS = 20_000;
const FRAME_MS = 300;

/** Qt and Chromium publish their trees only when asked. */
const ACCESSIBLE = { QT_LINUX_ACCESSIBILITY_ALWAYS_ON: "1", ACCESSIBILITY_ENABLED: "1" };

/** An application that the session launched, or attached to. */
export class DesktopConnection implements SurfaceConnection {
  readonly actions = [
    "click",
    "doubleClick",
    "rightClick",
    "hover",
    "fill",
    "type",
    "press",
    "select",
    "scroll",
    "drag",
  ];
  readonly #helper: Helper;
  readonly #context: SurfaceContext;
  readonly #name: string;
  #exitCode: number | undefined;
  /** What a person has typed into a password field so far. */
  #password = "";

  static async open(app: readonly string[] | string, context: SurfaceContext): Promise<DesktopConnection> {
    const connection = new DesktopConnection(typeof app === "string" ? app : (app[0] ?? ""), context);
    try {
      await (typeof app === "string"
        ? connection.#helper.ask("find", { name: app })
        : withKeyboard(() => connection.#launch(app.slice(1))));
      return connection;
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  private constructor(name: string, context: SurfaceContext) {
    this.#name = name;
    this.#context = context;
    this.#helper = new Helper(context);
  }

  async observe(options: ObserveOptions = {}): Promise<SurfaceView> {
    const view = this.#exitCode === undefined ? await this.#helper.ask("observe", options) : { elements: [] };
    // A window that has closed is often the last thing that a program does.
    for (let waited = 0; view.elements.length === 0 && this.#exitCode === undefined && waited < 200; waited += 20)
      await sleep(20);
    return { ...view, origin: this.#name, exitCode: this.#exitCode };
  }

  async act(action: SurfaceAction): Promise<void> {
    if (this.#exitCode !== undefined)
      throw new SurfaceError("NOT_ACTIONABLE", `The application has ended, with exit code ${this.#exitCode}.`);
    const act = () => this.#helper.ask("act", action);
    for (const password of await (/^(?:fill|select)$/.test(action.name) ? act() : withKeyboard(act)))
      this.#context.hide(password, "typed");
  }

  async screenshot(element?: string): Promise<SurfaceImage> {
    const { data, mimeType } = await withKeyboard(() => this.#helper.ask("picture", { element }));
    return { data, mimeType };
  }

  watch(send: (frame: LiveFrame) => void, signal: AbortSignal): Promise<void> {
    const film = async () => {
      for (let last = ""; !signal.aborted; await sleep(FRAME_MS)) {
        const picture = await this.#helper.ask("picture", { isForPerson: true }).catch(() => undefined);
        if (!picture) continue;
        const now = JSON.stringify(picture);
        if (now !== last && !signal.aborted) send(picture);
        last = now;
      }
    };
    void film();
    return Promise.resolve();
  }

  async input(input: RawInput): Promise<void> {
    const [typed] = await withKeyboard(() => this.#helper.ask("input", input));
    if (input.kind === "pointer" && input.phase === "move") return;
    this.#password = typed
      ? this.#password + typed
      : input.kind === "key" && input.key === "Backspace"
        ? this.#password.slice(0, -1)
        : "";
    this.#context.hide(this.#password, "typed");
  }

  /** The session ends what it owns, which an application that it only attached to is not. */
  close(): Promise<void> {
    this.#helper.close();
    return Promise.resolve();
  }

  async #launch(args: readonly string[]): Promise<void> {
    const context = this.#context;
    const file = requireProgram(this.#name, context);
    // This says what is missing before a window opens that could not be driven.
    await this.#helper.ask("find", { pids: [] });
    const child = spawn(file, args, {
      cwd: context.cwd,
      env: { ...context.env, ...ACCESSIBLE },
      stdio: "ignore",
      detached: true,
    });
    const { pid } = child.on("error", () => (this.#exitCode = 126));
    if (pid !== undefined) context.own(pid);
    child.on("exit", (code) => (this.#exitCode = code ?? 128));

    for (
      const start = Date.now();
      pid !== undefined && this.#exitCode === undefined && Date.now() - start < WINDOW_MS;
      await sleep(50)
    )
      if (await this.#helper.ask("find", { pids: [...new Set([pid, ...pidsOf(pid)])] })) return;
    const problem =
      this.#exitCode === undefined
        ? "showed no window that the accessibility service can see"
        : `ended with exit code ${this.#exitCode} and showed no window. If it handed over to a copy that was running, attach to that by name`;
    throw new SurfaceError("TARGET_UNREACHABLE", `The program ${problem}.`);
  }
}
