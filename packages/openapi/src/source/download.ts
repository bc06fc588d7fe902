import { ConfigError } from "@yamkit/core";
import { describeError } from "@yamkit/core/internal";
import type { HttpReply } from "../http/message.ts";
import type { Upstream } from "../upstream/upstream.ts";
import { type Download, MAX_SPEC_BYTES, describeUrl } from "../spec/reader.ts";

/** When a file of the spec is fetched with the upstream's headers and credentials. */
export type WhenToAuthenticate = "always" | "if refused" | "never";

const SPEC_TIMEOUT_MS = 120_000;

/** Fetches a spec through an upstream's transport, and so with its certificates and proxy. */
export function downloadWith(
  upstream: Upstream,
  authenticate: (url: URL) => WhenToAuthenticate = () => "never",
): Download {
  return async (url) => {
    const get = (anonymous: boolean): Promise<HttpReply> =>
      upstream
        .send(
          { method: "GET", url: url.href, headers: { accept: "application/json, application/yaml, */*;q=0.5" } },
          { anonymous, maxBytes: MAX_SPEC_BYTES, timeoutMs: SPEC_TIMEOUT_MS },
        )
        .catch((error: unknown) => {
          throw error instanceof ConfigError
            ? error
            : new ConfigError(`${describeUrl(url)} cannot be fetched. ${describeError(error)}`);
        });

    const when = authenticate(url);
    let reply = await get(when !== "always");
    const isRefused = () => reply.status === 401 || reply.status === 403;
    if (when === "if refused" && isRefused()) reply = await get(false);
    if (reply.status === 200) return { bytes: reply.body, url: new URL(reply.url ?? url) };

    const { location } = reply.headers;
    const advice =
      location !== undefined && URL.canParse(location, url.href)
        ? ` It redirects to ${describeUrl(new URL(location, url))}; if that is the spec, use that URL.`
        : isRefused() && when === "never"
          ? ' To fetch it with the credentials in "upstream.auth", set "upstream.authForSpec" to true.'
          : "";
    throw new ConfigError(`${describeUrl(url)} cannot be fetched: HTTP ${reply.status}.${advice}`);
  };
}
