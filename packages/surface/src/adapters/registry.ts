import { type SurfaceAdapter, SurfaceError, type SurfaceTarget } from "@yamkit/core";
import { describeError, getMember } from "@yamkit/core/internal";
import type { BrokerMethods, Grants } from "../broker/protocol.ts";
import { within } from "../session/deadline.ts";
import { browserAdapter } from "./browser/adapter.ts";
import { desktopAdapter } from "./desktop/adapter.ts";
import { httpAdapter } from "./http/adapter.ts";
import { terminalAdapter } from "./terminal/adapter.ts";

const AVAILABILITY_MS = 8000;

/** Those that a client names come first, so that one can take a kind of target over. */
async function adaptersOf({ adapters }: Grants): Promise<SurfaceAdapter[]> {
  return [...(await Promise.all(adapters.map(load))), browserAdapter, terminalAdapter, httpAdapter, desktopAdapter];
}

async function load(url: string): Promise<SurfaceAdapter> {
  try {
    const adapter = getMember(await import(url), "default") as Partial<SurfaceAdapter> | undefined;
    const isWhole = [adapter?.accepts, adapter?.availability, adapter?.open].every(
      (member) => typeof member === "function",
    );
    if (isWhole && typeof adapter?.name === "string") return adapter as SurfaceAdapter;
    throw new Error("its default export is no SurfaceAdapter");
  } catch (error) {
    throw new SurfaceError("ADAPTER_UNAVAILABLE", `The adapter ${url} cannot be loaded: ${describeError(error)}.`);
  }
}

/** The adapter that opens a target. */
export async function adapterFor(target: SurfaceTarget, grants: Grants): Promise<SurfaceAdapter> {
  const adapter = (await adaptersOf(grants)).find((each) => each.accepts(target));
  if (adapter) return adapter;
  throw new SurfaceError(
    "ADAPTER_UNAVAILABLE",
    "No adapter opens that kind of target. surface_targets lists those there are.",
  );
}

/** What works for a client. */
export async function availabilityOf(grants: Grants): Promise<ReturnType<BrokerMethods["availability"]>> {
  return Promise.all(
    (await adaptersOf(grants)).map(async (adapter) => {
      const found = await within(
        AVAILABILITY_MS,
        adapter.availability(grants),
        "TIMEOUT",
        "It did not answer in time.",
      ).catch((error: unknown) => ({ isAvailable: false, detail: describeError(error) }));
      return { adapter: adapter.name, ...found };
    }),
  );
}
