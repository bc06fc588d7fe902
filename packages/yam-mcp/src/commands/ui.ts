import { once } from "node:events";
import { Project } from "@yamkit/flows";
import { asPerson } from "../person.ts";
import type { TargetFlags } from "../settings.ts";
import { print, voice } from "../voices.ts";
import { type ProjectFlags, projectOf } from "./project.ts";

/** `yam ui`. It runs until its window is closed, or it is asked to stop. */
export async function ui(
  flags: ProjectFlags & TargetFlags & { readonly port?: number; readonly open: boolean },
): Promise<void> {
  const { openWindow, startConsole } = await import("@yamkit/console");
  const project = flags.project === undefined ? Project.around(".") : projectOf(flags);
  await asPerson(flags, async ({ surface, signal }) => {
    const server = await startConsole({ surface, project, port: flags.port });
    print(server.url);
    voice.report("the console is at this address, which is for you alone. Ctrl-C stops it.");
    const windows = flags.open ? [openWindow(server.oneTimeUrl(), surface.broker.home, signal)] : [];
    await Promise.race([once(signal, "abort"), ...windows]);
    await server.close();
  });
}
