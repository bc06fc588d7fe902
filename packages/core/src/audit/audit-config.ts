import { z } from "zod";
import { type ConfigContext, variableConfig } from "../config/config-context.ts";
import { causeOf } from "../errors.ts";
import type { AuditSink } from "./audit-sink.ts";
import { AuditTrail } from "./audit-trail.ts";
import { FileAuditSink } from "./file-sink.ts";
import { StreamAuditSink } from "./stream-sink.ts";

/** The `audit` section of a config. */
export const auditConfig = z
  .strictObject({
    destination: z
      .string()
      .min(1)
      .refine(
        (name) => !/^(-|stdout|\/dev\/stdout)$/.test(name),
        'cannot be stdout, which carries MCP. Use "stderr" or a file',
      )
      .optional()
      .describe('A file, or "stderr" (the default).'),
    keyEnv: variableConfig
      .optional()
      .describe("The variable that holds a key. Without the key, nobody can then rewrite the hash chain."),
    redactFields: z
      .array(z.string().min(1))
      .optional()
      .describe("Argument names to keep out of the log, beside the built-in ones. Case and separators are ignored."),
  })
  .describe("One JSON line for every call.");

/** The settings of the audit log. */
export type AuditConfig = z.infer<typeof auditConfig>;

/** Opens the audit log that a config's `audit` section describes. */
export function openAuditTrail(config: AuditConfig | undefined, context: ConfigContext): AuditTrail {
  return new AuditTrail(openSink(config ?? {}, context), config);
}

/** The key of the hash chain, if the config names one. */
export function auditKey({ keyEnv }: AuditConfig, context: ConfigContext): string | undefined {
  return keyEnv && context.at("keyEnv").variable(keyEnv);
}

function openSink(config: AuditConfig, context: ConfigContext): AuditSink {
  const { destination = "stderr" } = config;
  const key = auditKey(config, context);
  if (destination === "stderr") return new StreamAuditSink(process.stderr, { key });
  const path = context.resolvePath(destination);
  try {
    return new FileAuditSink(path, { key });
  } catch (error) {
    throw context.at("destination").error(`cannot write ${path}: ${causeOf(error)}`);
  }
}
