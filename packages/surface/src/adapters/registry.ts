import { type SurfaceAdapter, SurfaceError, type SurfaceTarget } from "@yamkit/core";
import { describeError, getMember } from "@yamkit/core/internal";
import { EMULATIONS } from "../protocol/arguments.ts";
import type { AdapterAvailability, Grants } from "../protocol/messages.ts";
import { withDeadline } from "../system/deadline.ts";
import { browserAdapter } from "./browser/adapter.ts";
import { desktopAdapter } from "./desktop/adapter.ts";
import { httpAdapter } from "./http/adapter.ts";
import { terminalAdapter } from "./terminal/adapter.ts";

const AVAILABILITY_MS = 8000;

/** Those that a client names come first, so that one can take a kind of target over. */
async function loadAdapters({ adapters }: Grants): Promise<SurfaceAdapter[]> {
  const custom = await Promise.all(adapters.map(load));
  return [...custom, browserAdapter, terminalAdapter, httpAdapter, desktopAdapter];
}

function isAdapter(value: unknown): value is SurfaceAdapter {
  const hasMethod = (name: string) => typeof getMember(value, name) === "function";
  return typeof getMember(value, "name") === "string" && ["accepts", "availability", "open"].every(hasMethod);
}

async function load(url: string): Promise<SurfaceAdapter> {
  try {
    const adapter = getMember(await import(url), "default");
    if (isAdapter(adapter)) return adapter;
    throw new Error("its default export is no SurfaceAdapter");
  } catch (error) {
    throw new SurfaceError("ADAPTER_UNAVAILABLE", `The adapter ${url} cannot be loaded: ${describeError(error)}.`);
  }
}

/** The adapter that opens a target. */
export async function selectAdapter(target: SurfaceTarget, grants: Grants): Promise<SurfaceAdapter> {
  const adapter = (await loadAdapters(grants)).find((each) => each.accepts(target));
  const emulation = EMULATIONS.find((key) => target[key] !== undefined);
  if (adapter && emulation && (!adapter.emulates || target.attach !== undefined))
    throw new SurfaceError("INVALID_ARGUMENT", `${emulation} goes with url, in a browser of the session's own.`);
  if (adapter) return adapter;
  throw new SurfaceError(
    "ADAPTER_UNAVAILABLE",
    "No adapter opens that kind of target. surface_targets lists those there are.",
  );
}

/** What works for a client. */
export async function checkAvailability(grants: Grants): Promise<AdapterAvailability[]> {
  const check = async (adapter: SurfaceAdapter) => {
    const asking = withDeadline(AVAILABILITY_MS, adapter.availability(grants), "TIMEOUT", "It did not answer in time.");
    const found = await asking.catch((error: unknown) => ({ isAvailable: false, detail: describeError(error) }));
    return { adapter: adapter.name, ...found };
  };
  const adapters = await loadAdapters(grants);
  return Promise.all(adapters.map(check));
}
