import type { AgentEvent, RunResult } from "@yamkit/agent";
import { excerpt } from "@yamkit/core/internal";
import { printable } from "@yamkit/gateway/command";
import { voice } from "./voice.ts";

/** Prints a run as it happens, and gives its result. */
export async function show(events: AsyncIterable<AgentEvent>): Promise<RunResult> {
  let isInLine = false;
  const endLine = () => {
    if (isInLine) process.stdout.write("\n");
    isInLine = false;
  };
  const aside = (text: string) => {
    endLine();
    process.stderr.write(`${printable(excerpt(text.replace(/\s+/g, " "), 300))}\n`);
  };
  try {
    for await (const event of events) {
      if (event.type === "text") {
        process.stdout.write(printable(event.text));
        isInLine = !event.text.endsWith("\n");
      } else if (event.type === "tool_call") {
        aside(
          `→ ${event.call.name} ${JSON.stringify(event.call.arguments, (_key, value: unknown) => (typeof value === "bigint" ? String(value) : value))}`,
        );
      } else if (event.type === "tool_result") {
        if (event.call.isError) aside(`✗ ${event.call.name}: ${event.call.result}`);
      } else {
        endLine();
        const remark = remarkOn(event.result);
        if (remark) voice.report(remark);
        return event.result;
      }
    }
    throw new Error("The run ended without a result.");
  } finally {
    endLine();
  }
}

function remarkOn({ outcome, isCutOff, finalText }: RunResult): string | undefined {
  if (isCutOff) return "the answer was cut off. Raise llm.maxOutputTokens.";
  if (outcome === "refused") return "the model declined to answer.";
  if (outcome === "step_limit") return "the model had no answer within its steps. Ask for less, or raise llm.maxSteps.";
  return finalText.trim() === "" ? "the model's reply was empty." : undefined;
}
