import { describeError, countNoun } from "@yamkit/core/internal";
import { asPerson } from "../person.ts";
import type { TargetFlags } from "../settings.ts";
import { print, printJson } from "../voices.ts";

/** `yam doctor`. It fails only if nothing can work, since few machines need every adapter. */
export function doctor(flags: TargetFlags & { readonly json?: boolean }): Promise<void> {
  return asPerson(flags, async ({ surface }) => {
    const findings = await surface.availability().then(
      async (adapters) => {
        const { pid, version, sessions } = await surface.broker.request("hello", undefined);
        const detail = `Version ${version}, process ${pid}, ${countNoun(sessions, "session")}, in ${surface.broker.home}.`;
        return [
          { name: "broker", isAvailable: true, detail },
          ...adapters.map(({ adapter, isAvailable, detail }) => ({ name: adapter, isAvailable, detail })),
        ];
      },
      (error: unknown) => [{ name: "broker", isAvailable: false, detail: describeError(error) }],
    );
    if (!findings[0]?.isAvailable) process.exitCode = 1;
    if (flags.json) return printJson(findings);
    for (const { name, isAvailable, detail } of findings)
      print(`${(isAvailable ? "ok" : "missing").padEnd(8)} ${name.padEnd(9)} ${detail}`);
  });
}
