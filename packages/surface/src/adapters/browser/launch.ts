import { type SurfaceContext, SurfaceError } from "@yamkit/core";
import { describeError } from "@yamkit/core/internal";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type CDPSession,
  chromium,
} from "playwright-core";
import { isOwnChild } from "../../system/processes.ts";
import { hasDisplay } from "../../system/programs.ts";
import { launchWithCas, TrustedOrigins } from "./certificates.ts";
import { explainMissingBrowser, findBrowser } from "./executable.ts";
import { loadState } from "./saved-state.ts";

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  // Autofill would tell Google about every form. --disable-features would replace Playwright's own list.
  "--autofill-server-url=data:,",
  // Only the proxy looks names up, and nothing goes round it over UDP.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
];

/** A browser, and the profile in it that a session drives. */
export interface Profile {
  readonly browser: Browser;
  readonly context: BrowserContext;
  /** The debugger of the whole browser. */
  readonly cdp: CDPSession;
  /** The debugger's name for the profile. The browser's default profile has none. */
  readonly contextId: string | undefined;
  readonly trustedOrigins: TrustedOrigins;
  readonly isAttached: boolean;
}

/** Starts a browser of the session's own, with a profile that lives in memory and sends everything through its proxy. */
export async function launch(
  state: string | undefined,
  session: SurfaceContext,
  emulated: BrowserContextOptions,
): Promise<Profile> {
  const { env, isHeaded, trust } = session;
  const executablePath = findBrowser(session);
  if (executablePath === undefined) throw new SurfaceError("ADAPTER_UNAVAILABLE", explainMissingBrowser(session));
  if (isHeaded && !hasDisplay(env))
    throw new SurfaceError(
      "ADAPTER_UNAVAILABLE",
      "--headed needs a display, and DISPLAY is not set. Set it, or leave the flag out.",
    );
  const storageState = state === undefined ? undefined : loadState(state, session);

  const options = {
    executablePath,
    env: { ...env, TMPDIR: process.env.TMPDIR },
    args: FLAGS,
    headless: !isHeaded,
    // Chromium refuses to run in its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    handleSIGHUP: false,
    handleSIGINT: false,
    handleSIGTERM: false,
  };
  const launching = trust.cas.length > 0 ? launchWithCas(trust.cas, options) : chromium.launch(options);
  const [browser, server] = await Promise.all([
    launching.catch((error: unknown) => {
      throw new SurfaceError("ADAPTER_UNAVAILABLE", `${executablePath} did not start: ${explainLaunchError(error)}.`);
    }),
    session.proxy(),
  ]);
  try {
    const cdp = await browser.newBrowserCDPSession();
    const { processInfo } = await cdp.send("SystemInfo.getProcessInfo");
    // In a Snap or a Flatpak, a browser's idea of its id is not the system's. It still ends when its pipe closes.
    for (const { type, id } of processInfo) if (type === "browser" && isOwnChild(id)) session.own(id);
    // Chromium would otherwise go round the proxy for this machine's own addresses.
    const proxy = { server, bypass: "<-loopback>" };
    const viewport = isHeaded ? null : { width: 1280, height: 800 };
    const context = await browser.newContext({ proxy, storageState, viewport, ...emulated });
    const [contextId] = (await cdp.send("Target.getBrowserContexts")).browserContextIds;
    return { browser, context, cdp, contextId, trustedOrigins: new TrustedOrigins(), isAttached: false };
  } catch (error) {
    await browser.close();
    throw error;
  }
}

function explainLaunchError(error: unknown): string {
  const message = describeError(error);
  if (/sandbox(?:ing)? failed|no usable sandbox/i.test(message))
    return "its sandbox is not available. Allow unprivileged user namespaces, or install chromium-sandbox";
  return message.split("\n", 1)[0] ?? "";
}

/** Joins a browser that is running. It has no proxy of ours, so each request is held until the rules have passed it. */
export async function attach(port: number, session: SurfaceContext): Promise<Profile> {
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { timeout: 10_000 }).catch(() => {
    throw new SurfaceError(
      "TARGET_UNREACHABLE",
      `No browser answers on port ${port}. Start one with --remote-debugging-port=${port} and a --user-data-dir of its own.`,
    );
  });
  const cdp = await browser.newBrowserCDPSession();
  cdp.on("Fetch.requestPaused", ({ requestId, request }) => {
    session
      .checkUrl(request.url)
      .then(
        () => cdp.send("Fetch.continueRequest", { requestId }),
        () => cdp.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" }),
      )
      .catch(() => {});
  });
  await cdp.send("Fetch.enable", { patterns: [{ urlPattern: "http*" }, { urlPattern: "file:*" }] });
  const context = browser.contexts()[0] ?? (await browser.newContext());
  return { browser, context, cdp, contextId: undefined, trustedOrigins: new TrustedOrigins(), isAttached: true };
}
