import { type JsonObject, Pipeline, type Tool, type ToolResult } from "@yamkit/core";
import { interruptSignal } from "@yamkit/gateway/command";
import { Surface } from "@yamkit/surface";
import { readSettings, type TargetFlags } from "./settings.ts";

/** The surface as the person at the keyboard has it. */
export interface Person {
  readonly surface: Surface;
  readonly call: (name: string, args: JsonObject) => Promise<ToolResult & { readonly decision: string }>;
}

/** Does some work as the person, with the surface's tools and any others. */
export async function asPerson<Result>(
  flags: TargetFlags,
  work: (person: Person) => Promise<Result>,
  othersOf: (surface: Surface) => Tool[] = () => [],
): Promise<Result> {
  const surface = new Surface({ config: (await readSettings(flags)).surface, isPerson: true });
  const pipeline = new Pipeline({ tools: [...surface.tools(), ...othersOf(surface)] });
  const signal = interruptSignal();
  try {
    return await work({
      surface,
      call: (name, args) =>
        pipeline.call({ name, arguments: args, caller: { subject: "person" }, signal, isUncapped: true }),
    });
  } finally {
    await pipeline.close();
    await surface.close();
  }
}
