import { z } from "zod";
import type { ConfigContext } from "../config/config-context.ts";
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
  return new AuditTrail(openSink(config?.destination ?? "stderr", context), config);
}

function openSink(destination: string, context: ConfigContext): AuditSink {
  if (destination === "stderr") return new StreamAuditSink(process.stderr);
  const path = context.resolvePath(destination);
  try {
    return new FileAuditSink(path);
  } catch (error) {
    throw context.at("destination").error(`cannot write ${path}: ${causeOf(error)}`);
  }
}
