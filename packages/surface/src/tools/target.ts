import { SurfaceError } from "@yamkit/core";
import type { ArgumentsOf } from "./arguments.ts";
import { specFile } from "./paths.ts";

const invalid = (message: string) => new SurfaceError("INVALID_ARGUMENT", message);

/** The arguments of `surface_connect`, once they name one target, with whole URLs and paths. */
export function targetOf(args: ArgumentsOf<"connect">, cwd: string, isPerson: boolean): ArgumentsOf<"connect"> {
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
    spec: isFile(spec) ? specFile(spec, cwd, isPerson) : spec,
  };
}

/** Whether a spec is given by its path. */
export function isFile(spec: string | undefined): spec is string {
  return spec !== undefined && !/^https?:\/\//i.test(spec);
}

/** An address as people type it: `example.com/a`, `localhost:3000`. */
export function withScheme(text: string): string {
  const address = text.trim();
  if (/^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?(?:[/?#]|$)/i.test(address)) return `http://${address}`;
  return /^[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?#]|$)/.test(address) ? `https://${address}` : address;
}
