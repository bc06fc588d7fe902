import type { AgentEvent, RunResult } from "@yamkit/agent";
import { excerpt } from "@yamkit/core";
import { printable } from "@yamkit/gateway/command";
import { voice } from "./voice.ts";

const REMARKS: Partial<Record<RunResult["outcome"], string>> = {
  refused: "the model declined to answer.",
  step_limit: "the model had no answer within its steps. Ask for less, or raise llm.maxSteps.",
};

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
        const remark = event.result.isCutOff
          ? "the answer was cut off. Raise llm.maxOutputTokens."
          : REMARKS[event.result.outcome];
        if (remark) voice.report(remark);
        return event.result;
      }
    }
    throw new Error("The run ended without a result.");
  } finally {
    endLine();
  }
}
