import { join } from "node:path";
import { z } from "zod";
import { type ConfigContext, variableConfig } from "../config/config-context.ts";
import { describeError } from "../errors.ts";
import { findStateFolder } from "../state-folder.ts";
import type { AuditSink } from "./audit-sink.ts";
import { AuditTrail } from "./audit-trail.ts";
import { hashText } from "./chain.ts";
import { FileAuditSink } from "./file-sink.ts";
import { type Report, reportToStderr } from "./report.ts";
import { describeJournalFault, StreamAuditSink } from "./stream-sink.ts";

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

interface OpenOptions {
  /** Any JSON that tells this gateway from the user's others, where no config file does. */
  readonly identity?: unknown;
  /** The default writes to stderr. */
  readonly report?: Report | undefined;
}

/** Opens the audit log that a config's `audit` section describes. */
export function openAuditTrail(
  config: AuditConfig | undefined,
  context: ConfigContext,
  options: OpenOptions = {},
): AuditTrail {
  const sink = openSink(config ?? {}, context, options);
  return new AuditTrail(sink, { redactFields: config?.redactFields, report: options.report });
}

/** The key of the hash chain, if the config names one. */
export function auditKey({ keyEnv }: AuditConfig, context: ConfigContext): string | undefined {
  return keyEnv && context.at("keyEnv").variable(keyEnv);
}

function openSink(
  config: AuditConfig,
  context: ConfigContext,
  { identity, report = reportToStderr }: OpenOptions,
): AuditSink {
  const { destination = "stderr" } = config;
  const key = auditKey(config, context);

  /** The key goes into the folder's name, so that no process meets entries that were hashed with another. */
  const findJournalFolder = (owner: unknown): string | undefined => {
    const name = hashText(JSON.stringify(owner), key).slice(0, 32);
    try {
      return join(findStateFolder({ ...process.env, ...context.env }), "audit", name);
    } catch (error) {
      // A container's user may have no home at all.
      if (destination === "stderr") report(describeJournalFault(error));
      return undefined;
    }
  };

  if (destination === "stderr") {
    const stateFolder = findJournalFolder({ gateway: context.file ?? identity ?? context.resolvePath(".") });
    return new StreamAuditSink(process.stderr, { key, stateFolder, report });
  }
  const path = context.resolvePath(destination);
  try {
    return new FileAuditSink(path, { key, stateFolder: findJournalFolder({ log: path }), report });
  } catch (error) {
    throw context.at("destination").error(`cannot write ${path}: ${describeError(error)}`);
  }
}
