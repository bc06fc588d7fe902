import { createInterface } from "node:readline";
import { Agent, type Confirm, type History, openLlm, RunError, type RunResult } from "@yamkit/agent";
import { ConfigError } from "@yamkit/core";
import { Gateway } from "@yamkit/gateway";
import { askLine, askYesOrNo, interruptSignal } from "@yamkit/gateway/command";
import { type ApiFlags, type ModelFlags, readConfig } from "../config.ts";
import { show } from "../show.ts";
import { voice } from "../voice.ts";

type Flags = ApiFlags & ModelFlags & { readonly yes?: boolean; readonly showPrompts?: boolean };

type Answer = (question: string, history?: History) => Promise<RunResult>;

/** `mcp-anyapi ask`. The model's text goes to stdout, and the rest to stderr. */
export function ask(words: readonly string[], flags: Flags): Promise<void> {
  if (words.join("").trim() === "") throw new ConfigError("the question is empty.");
  return withAgent(flags, async (answer) => {
    const { outcome, isCutOff, finalText } = await answer(words.join(" "));
    if (outcome !== "answered" || isCutOff || finalText.trim() === "") process.exitCode = 3;
  });
}

/** `mcp-anyapi chat`. A failure ends its question, and the conversation goes on. */
export function chat(flags: Flags): Promise<void> {
  return withAgent(flags, async (answer, signal) => {
    let history: History | undefined;
    for await (const question of process.stdin.isTTY
      ? typedLines(signal)
      : createInterface({ input: process.stdin, signal })) {
      if (/^\/?(?:exit|quit)$/.test(question.trim())) return;
      if (question.trim() === "") continue;
      try {
        ({ history } = await answer(question, history));
      } catch (error) {
        if (!(error instanceof RunError) || signal.aborted) throw error;
        voice.report(error.message);
        // The model must know of any call that was made before the failure.
        if (error.progress.toolCalls.length > 0) ({ history } = error.progress);
        if (!process.stdin.isTTY) process.exitCode = 1;
      }
    }
  });
}

async function* typedLines(signal: AbortSignal): AsyncGenerator<string> {
  voice.report("ask a question. Ctrl-D ends the chat.");
  for (let line = await askLine("> ", signal); line !== undefined; line = await askLine("> ", signal)) yield line;
}

async function withAgent(flags: Flags, work: (answer: Answer, signal: AbortSignal) => Promise<void>): Promise<void> {
  const config = await readConfig(flags);
  const { llm: settings = {} } = config.settings;
  const onRequest = flags.showPrompts ? (body: string) => void process.stderr.write(`${body}\n`) : undefined;
  const llm = openLlm(settings, config.context.at("llm"), onRequest);
  const gateway = await Gateway.load(config);
  const signal = interruptSignal();
  try {
    const server = await gateway.openServer({ report: voice.report });
    voice.warn(gateway.warnings);
    const { systemPrompt, maxSteps } = settings;
    const agent = new Agent({ llm, server, systemPrompt, maxSteps, confirm: confirmOf(flags) });
    await work(
      (question, history) => show(agent.stream({ question, history, signal, caller: { subject: "cli" } })),
      signal,
    );
  } catch (error) {
    if (!signal.aborted) throw error;
    voice.report("cancelled.");
    process.exitCode = 130;
  } finally {
    await gateway.close();
  }
}

function confirmOf({ yes }: Flags): Confirm {
  return ({ name, question, signal }) => {
    if (yes || process.stdin.isTTY) return yes ?? askYesOrNo(question, signal);
    voice.report(`${name} needs a yes, and there is no terminal to ask on. Give --yes to allow it.`);
    throw new Error("Nobody can be asked.");
  };
}
