import { ConfigError } from "@yamkit/core";
import { ConfigContext, loadConfig } from "@yamkit/core/config";
import { auditKey } from "@yamkit/core/internal";
import { configSections } from "@yamkit/gateway";
import { findConfig } from "@yamkit/gateway/command";

/** The files to read: those that were named, or else the config's log. */
export async function auditFiles(files: readonly string[], flags: { config?: string }): Promise<readonly string[]> {
  if (files.length > 0) return files;
  const file = findConfig(flags.config);
  const config = file === undefined ? undefined : await loadConfig(file, configSections, process.env);
  const destination = config?.settings.audit?.destination ?? "stderr";
  if (!config || destination === "stderr")
    throw new ConfigError("name the audit file: there is no config here that does.");
  return [config.context.resolvePath(destination)];
}

/** The key of the hash chain: from the variable that was named, or else from the config's. */
export async function auditKeyOf(flags: { config?: string; keyEnv?: string }): Promise<string | undefined> {
  if (flags.keyEnv !== undefined)
    return new ConfigContext({ folder: process.cwd(), env: process.env }).variable(flags.keyEnv);
  const file = findConfig(flags.config);
  if (file === undefined) return undefined;
  const { settings, context } = await loadConfig(file, configSections, process.env);
  return auditKey(settings.audit ?? {}, context.at("audit"));
}
