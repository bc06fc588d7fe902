import { dirname, resolve } from "node:path";
import type { Permission, SurfaceTarget } from "@yamkit/core";
import { findProgram } from "../adapters/programs.ts";
import type { Grants } from "../broker/protocol.ts";
import type { SurfaceConfig } from "../config.ts";
import { quote } from "../scene/quote.ts";
import { filesIn, type Step, textOfValue } from "./arguments.ts";
import { isWithin, realPathOf } from "./paths.ts";

/** Something that an agent has no standing permission for. */
export interface Need {
  readonly toDo: string;
  /** The flag that would allow it. */
  readonly flag: string;
}

/** What an agent may do without asking. */
export class Permissions {
  readonly #config: SurfaceConfig;
  readonly #grants: Grants;

  /** @param config Its upload folders are absolute. */
  constructor(config: SurfaceConfig, grants: Grants) {
    this.#config = config;
    this.#grants = grants;
  }

  toOpen({ command, app, attach, state }: SurfaceTarget): Need[] {
    const { allowPrograms = [], allowApps = [] } = this.#config;
    const argv = command ?? (typeof app === "string" ? undefined : app);
    const running = typeof app === "string" ? app : attach?.toString();
    const needs = state === undefined ? [] : this.#toUseState(state, "use");
    if (argv && !allowPrograms.some((allowed) => this.#isSameProgram(allowed, argv[0] ?? "")))
      needs.push(need(`start ${quote(argv.join(" "), 2000)}`, "--allow-program", argv[0] ?? ""));
    if (running !== undefined && !allowApps.some((allowed) => allowed.toLowerCase() === running.toLowerCase()))
      needs.push(
        need(
          `attach to ${attach === undefined ? quote(running) : `the browser on port ${running}`}`,
          "--allow-app",
          running,
        ),
      );
    return needs;
  }

  toAct({ action, value }: Step): Need[] {
    if (action === "saveState") return this.#toUseState(textOfValue(value) ?? "", "save");
    if (action !== "upload" || value === undefined) return [];
    const folders = (this.#config.allowUploads ?? []).map(realPathOf);
    return filesIn(value)
      .map((file) => realPathOf(resolve(this.#grants.cwd, file)))
      .filter((file) => !folders.some((folder) => isWithin(file, folder)))
      .map((file) => need(`upload ${quote(file, 2000)}`, "--allow-upload", dirname(file)));
  }

  #toUseState(name: string, verb: string): Need[] {
    return this.#config.allowStates?.includes(name)
      ? []
      : [need(`${verb} the sign-in ${quote(name)}`, "--allow-state", name)];
  }

  /** `./vim` is not `vim`. Links are not followed, since one file can be many programs. */
  #isSameProgram(allowed: string, name: string): boolean {
    const file = findProgram(name, this.#grants);
    return allowed === name || (file !== undefined && file === findProgram(allowed, this.#grants));
  }
}

function need(toDo: string, flag: string, value: string): Need {
  return { toDo, flag: `${flag} ${/^[\w./@-]+$/.test(value) ? value : quote(value)}` };
}

/** One question for all that a call needs, if it needs anything. */
export function permissionFor(needs: readonly Need[]): Permission | undefined {
  if (needs.length === 0) return undefined;
  const toDo = [...new Set(needs.map((each) => each.toDo))].join(", and ");
  const flags = [...new Set(needs.map(({ flag }) => flag))].join(" ");
  return {
    toDo,
    code: "PERMISSION_REQUIRED",
    refusal: `To ${toDo}, a person must add ${flags} to yam-mcp's arguments, or say yes.`,
  };
}
