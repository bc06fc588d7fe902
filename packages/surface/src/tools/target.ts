import { SurfaceError } from "@yamkit/core";
import type { VerbArguments } from "../protocol/arguments.ts";
import { resolveSpecPath } from "./paths.ts";

/** What may follow a host: a port, and then a path, a query, a fragment or nothing. */
const AFTER_HOST = String.raw`(?::\d+)?(?:[/?#]|$)`;
/** `localhost:3000/a` */
const LOOPBACK_ADDRESS = new RegExp(String.raw`^(?:localhost|127\.0\.0\.1|\[::1\])${AFTER_HOST}`, "i");
/** `example.com/a` */
const DOMAIN_ADDRESS = new RegExp(String.raw`^[\w-]+(?:\.[\w-]+)+${AFTER_HOST}`);

const invalid = (message: string) => new SurfaceError("INVALID_ARGUMENT", message);

/** The arguments of `surface_connect`, once they name one target, with whole URLs and paths. */
export function resolveTarget(
  args: VerbArguments<"connect">,
  cwd: string,
  isPerson: boolean,
): VerbArguments<"connect"> {
  const { url, api, spec, command, app, attach, state } = args;
  if ([url ?? attach, api, command, app].filter((each) => each !== undefined).length !== 1)
    throw invalid("Give exactly one of url, api, command and app.");
  if (spec !== undefined && api === undefined) throw invalid("spec goes with api.");
  if (state !== undefined && (url === undefined || attach !== undefined))
    throw invalid("state goes with url, in a browser of the session's own.");
  return {
    ...args,
    url: url && withScheme(url),
    api: api && withScheme(api),
    spec: isFile(spec) ? resolveSpecPath(spec, cwd, isPerson) : spec,
  };
}

/** Whether a spec is given by its path. */
export function isFile(spec: string | undefined): spec is string {
  return spec !== undefined && !/^https?:\/\//i.test(spec);
}

/** An address as people type it: `example.com/a`, `localhost:3000`. */
export function withScheme(text: string): string {
  const address = text.trim();
  if (LOOPBACK_ADDRESS.test(address)) return `http://${address}`;
  if (DOMAIN_ADDRESS.test(address)) return `https://${address}`;
  return address;
}
