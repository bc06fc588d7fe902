import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ConfigError } from "@yamkit/core";
import { describeError, countNoun } from "@yamkit/core/internal";
import { starterConfig } from "@yamkit/gateway";
import { withGateway } from "@yamkit/gateway/command";
import { print, warn } from "../output.ts";

const BIN = fileURLToPath(import.meta.resolve("@yamkit/yamcp/bin"));

/** `yamcp init`. */
export function init({ config, spec, baseUrl }: { config: string; spec: string; baseUrl?: string }): Promise<void> {
  if (/\.ya?ml$/i.test(config)) throw new ConfigError(`init writes JSON, so ${config} needs another ending.`);
  if (existsSync(config))
    throw new ConfigError(`${config} already exists, and was left as it is. Name another file with --config.`);
  return withGateway({ spec, baseUrl }, async (gateway) => {
    const file = resolve(config);
    const [loaded] = gateway.specs;
    if (!loaded) return;
    const { text, variables, name } = starterConfig(loaded, { folder: dirname(file), spec, baseUrl });
    try {
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, text, { flag: "wx" });
    } catch (error) {
      throw new ConfigError(`${config} cannot be written: ${describeError(error)}.`);
    }
    warn(gateway.warnings);

    const writes = gateway.tools.filter(({ effect }) => effect !== "read").length;
    const steps = [
      ...(writes > 0
        ? [`Review "policy": ${countNoun(writes, "tool")} can change data, and will ask a person first.`]
        : []),
      ...(baseUrl || loaded.endpoints.some(({ server }) => server)
        ? []
        : ['Set "upstream.baseUrl": the spec names no absolute server URL.']),
      ...(variables.length > 0 ? [`Set ${variables.join(" and ")} in your shell.`] : []),
      "Add the server to Claude Code:",
    ];
    print(`Wrote ${config} with ${countNoun(gateway.tools.length, "tool")}. Next:\n`);
    for (const [index, step] of steps.entries()) print(`${index + 1}. ${step}`);
    // Hosts start servers in another folder and with another PATH, so every path is absolute.
    const command = [process.execPath, BIN, "serve", "--config", file].map(quoteForShell);
    print(`\n${["claude mcp add", name, ...variables.map(passVariable), "--", ...command].join(" ")}`);
  });
}

const IS_POWERSHELL = process.platform === "win32";

function passVariable(name: string): string {
  return `--env ${name}="$${IS_POWERSHELL ? "env:" : ""}${name}"`;
}

function quoteForShell(word: string): string {
  return /^[\w./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", IS_POWERSHELL ? "''" : "'\\''")}'`;
}
