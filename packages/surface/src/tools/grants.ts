import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { ConfigContext } from "@yamkit/core/config";
import { resolve as resolveImport } from "import-meta-resolve";
import type { Grants } from "../broker/protocol.ts";
import type { SurfaceConfig } from "../config.ts";
import { readCertificates } from "../network/trust.ts";

/** What programs need to find their way about. No key or token has such a name. */
const PLAIN_VARIABLE =
  /^(?:PATH|HOME|USER|LOGNAME|SHELL|LANG|LANGUAGE|LC_[A-Z]+|TZ|TMPDIR|DISPLAY|WAYLAND_DISPLAY|XAUTHORITY|DBUS_SESSION_BUS_ADDRESS|AT_SPI_BUS_ADDRESS|XDG_[A-Z_]+|YAM_BROWSER|PATHEXT|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|TEMP|TMP|USERNAME|USERPROFILE|(?:LOCAL)?APPDATA|PROGRAMFILES(?:\(X86\))?)$/;

/** What a client with these settings brings to each call. It throws if a listed secret, CA or adapter is not there. */
export function grantsOf(config: SurfaceConfig, context: ConfigContext, cwd: string): Grants {
  const {
    allowOrigins = [],
    trustCas = [],
    trustOrigins = [],
    secrets = {},
    passEnv = [],
    adapters = [],
    idleMinutes = 30,
    maxReplyBytes = 12_000,
  } = config;
  const variables = Object.entries(context.env).flatMap(([spelling, value]) => {
    const name = process.platform === "win32" ? spelling.toUpperCase() : spelling;
    return value !== undefined && (PLAIN_VARIABLE.test(name) || passEnv.includes(spelling))
      ? [[name, value] as const]
      : [];
  });
  return {
    cwd,
    // Hosts pass on no locale, and without one programs stumble over names with accents.
    env: { LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8", ...Object.fromEntries(variables) },
    origins: allowOrigins,
    trust: {
      cas: trustCas.flatMap((file, index) => readCertificates(file, context.at("trustCas", index))),
      origins: trustOrigins,
    },
    secrets: Object.entries(secrets).map(([name, destinations]) => ({
      name,
      destinations,
      value: context.at("secrets", name).variable(name),
    })),
    adapters: adapters.map((specifier, index) => versioned(moduleOf(specifier, context.at("adapters", index), cwd))),
    isHeaded: config.headed ?? false,
    idleMs: idleMinutes * 60_000,
    maxReplyBytes,
  };
}

/** The broker imports each URL once, so a file that has been edited needs a new one. */
function versioned(url: string): string {
  return `${url}?${statSync(new URL(url), { throwIfNoEntry: false })?.mtimeMs}`;
}

function moduleOf(specifier: string, context: ConfigContext, cwd: string): string {
  const file = context.resolvePath(specifier);
  if (/\.[cm]?js$/.test(file) && existsSync(file)) return pathToFileURL(file).href;
  for (const parent of [
    pathToFileURL(context.resolvePath("_")).href,
    pathToFileURL(join(cwd, "_")).href,
    import.meta.url,
  ]) {
    try {
      if (!/^[./]/.test(specifier)) return resolveImport(specifier, parent);
    } catch {
      // It may be installed in the next place.
    }
  }
  throw context.error(
    `"${specifier}" is neither a JavaScript file nor an installed package. Build it, and name the .js file that exports it.`,
  );
}
