import { ConfigError, type Confirmer, type Content } from "@yamkit/core";
import { parseJsonc } from "@yamkit/core/config";
import { isObject } from "@yamkit/core/internal";
import { askYesOrNo, interruptSignal, printable, type SourceFlags, withGateway } from "@yamkit/gateway/command";
import { report, warn } from "../output.ts";

/** `yamcp call`. The reply's body goes to stdout, so that it can be piped; the rest goes to stderr. */
export function call(
  name: string,
  flags: SourceFlags & { args: string; dryRun?: boolean; yes?: boolean; full?: boolean },
): Promise<void> {
  const args = parseArguments(flags.args);
  return withGateway(flags, async (gateway) => {
    const { dryRun } = flags;
    const pipeline = await gateway.open({ offline: dryRun, report });
    warn(gateway.warnings);
    const result = await pipeline.call({
      name,
      arguments: args,
      caller: { subject: "cli" },
      dryRun,
      isUncapped: flags.full || dryRun,
      confirmer: flags.yes ? { kind: "ask", ask: async () => true } : terminalConfirmer(),
      signal: interruptSignal(),
    });
    for (const [index, part] of result.content.entries())
      write(part, index === 0 && !result.isError ? process.stdout : process.stderr);

    // An agent is told only that the tool is unknown. The config's owner may know why.
    const hidden = result.decision === "denied" && pipeline.catalog.find(name);
    if (hidden && !gateway.policy.exposes(hidden))
      report(`the policy hides ${name}: ${gateway.policy.decide(hidden).rule}.`);
    if (result.isError) process.exitCode = 1;
  });
}

function terminalConfirmer(): Confirmer {
  if (!process.stdin.isTTY) return { kind: "unable", why: "there is no terminal to ask on; give --yes" };
  return { kind: "ask", ask: askYesOrNo };
}

function parseArguments(text: string): unknown {
  let args: unknown;
  try {
    args = JSON.parse(text);
  } catch {
    args = parseJsonc(text, "--args");
  }
  if (!isObject(args)) throw new ConfigError(`--args must be a JSON object, such as '{"id": 1}'.`);
  return args;
}

function write(part: Content, stream: NodeJS.WriteStream): void {
  if (part.type === "text") {
    const text = stream.isTTY ? printable(part.text) : part.text;
    stream.write(text.endsWith("\n") ? text : `${text}\n`);
    return;
  }
  const [base64, mimeType] =
    part.type === "image" ? [part.data, part.mimeType] : [part.resource.blob, part.resource.mimeType];
  const bytes = Buffer.from(base64, "base64");
  if (stream === process.stdout && !stream.isTTY) stream.write(bytes);
  else report(`${bytes.length} bytes of ${mimeType}. Redirect the output to a file to save them.`);
}
