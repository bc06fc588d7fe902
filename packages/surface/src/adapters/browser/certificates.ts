// Chromium's --ignore-certificate-errors-spki-list serves neither purpose here. It skips every check for any chain that
// has a listed key in it, though that key signed nothing (services/network/ignore_errors_cert_verifier.cc).
import { X509Certificate } from "node:crypto";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Browser,
  type BrowserContext,
  type CDPSession,
  chromium,
  type LaunchOptions,
  type Request,
} from "playwright-core";
import { opensPopUp } from "./requests.ts";

/**
 * Starts a browser whose own verifier trusts more authorities. They go into a temporary profile, as the preference
 * behind the `CACertificates` policy, and the profiles in memory inherit them.
 */
export async function launchWithCas(cas: readonly string[], options: LaunchOptions): Promise<Browser> {
  const folder = await mkdtemp(join(tmpdir(), "profile-"));
  const remove = () => rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
  try {
    const encoded = cas.map((pem) => new X509Certificate(pem).raw.toString("base64"));
    const preferences = { certificates: { ca_certificates: encoded } };
    await mkdir(join(folder, "Default"));
    await writeFile(join(folder, "Default", "Preferences"), JSON.stringify(preferences));
    const profile = await chromium.launchPersistentContext(folder, options);
    const browser = profile.browser();
    if (!browser) throw new Error("it gave no access to its profiles");
    browser.on("disconnected", remove);
    // The temporary profile opens a blank window. Closing it before the session has a tab would end the browser.
    const closeBlankWindow = () =>
      profile
        .pages()[0]
        ?.close()
        .catch(() => {});
    browser.once("context", (context) => context.once("page", closeBlankWindow));
    return browser;
  } catch (error) {
    await remove();
    throw error;
  }
}

/** Lets requests to the trusted origins pass a certificate error. The browser asks each time, and stores no answer. */
export class TrustedOrigins {
  /** The error behind the latest request to each other origin, which the browser reports only as aborted. */
  readonly #errors = new Map<string, string>();

  async apply(origins: readonly string[], cdp: CDPSession, context: BrowserContext): Promise<void> {
    if (origins.length === 0) return;
    this.#closeRefusedPopUps(cdp, context);
    cdp.on("Security.certificateError", ({ eventId, errorType, requestURL }) => {
      const { origin } = new URL(requestURL.replace(/^wss:/, "https:"));
      const isTrusted = origins.includes(origin);
      if (!isTrusted) this.#errors.set(origin, errorType);
      cdp
        .send("Security.handleCertificateError", { eventId, action: isTrusted ? "continue" : "cancel" })
        .catch(() => {});
    });
    await cdp.send("Security.enable");
    await cdp.send("Security.setOverrideCertificateErrors", { override: true });
  }

  /** The certificate error for which a request was aborted, if it was. */
  findError(url: string): string | undefined {
    return this.#errors.get(new URL(url).origin);
  }

  /**
   * A pop-up whose first request is aborted stays open with no document, and Playwright cannot attach to a browser that
   * has one. It looks just like one that is loading, so it is closed once none is.
   */
  #closeRefusedPopUps(cdp: CDPSession, context: BrowserContext): void {
    const loading = new Set<Request>();
    let isAnyRefused = false;
    const onEnd = (request: Request) => {
      if (!loading.has(request)) return;
      loading.delete(request);
      isAnyRefused ||= this.findError(request.url()) !== undefined;
      if (!isAnyRefused || loading.size > 0) return;
      isAnyRefused = false;
      closeEmptyPopUps(cdp).catch(() => {});
    };
    context.on("request", (request) => {
      if (opensPopUp(request)) loading.add(request);
    });
    context.on("requestfinished", onEnd).on("requestfailed", onEnd);
  }
}

async function closeEmptyPopUps(cdp: CDPSession): Promise<void> {
  const { targetInfos } = await cdp.send("Target.getTargets");
  for (const { type, url, openerId, targetId } of targetInfos)
    if (type === "page" && url === "" && openerId !== undefined) await cdp.send("Target.closeTarget", { targetId });
}
