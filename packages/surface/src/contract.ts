import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SurfaceAdapter, SurfaceElement, SurfaceTarget } from "@yamkit/core";
import { ConfigContext } from "@yamkit/core/config";
import { type Step, stringifyValue } from "./protocol/arguments.ts";
import type { Actor, Grants, Reply } from "./protocol/messages.ts";
import { runVerb } from "./session/run-verb.ts";
import { Session } from "./session/session.ts";
import type { SessionVerb } from "./session/verbs.ts";
import { killFamily } from "./system/processes.ts";
import { createGrants } from "./tools/grants.ts";

/** An adapter, and something to try it on. */
export interface AdapterFixture {
  readonly adapter: SurfaceAdapter;
  /** Gives a fresh target for each test. */
  target(): SurfaceTarget | Promise<SurfaceTarget>;
  /** A text that the target shows at first. */
  readonly shows: string;
  /** An action that changes the target. `on` is a text in the snapshot line of the element that it needs, if any. */
  readonly step: Omit<Step, "ref"> & { readonly on?: string };
  /** A text that the target shows only after that action. */
  readonly thenShows: string;
  /** The defaults are this process's. */
  readonly env?: (() => NodeJS.ProcessEnv) | undefined;
  readonly cwd?: (() => string) | undefined;
}

/** One test, for any runner: `for (const { name, run } of adapterContract(fixture)) test(name, run)`. */
export interface ContractTest {
  readonly name: string;
  readonly run: () => Promise<void>;
}

type Call = (verb: SessionVerb, args?: object) => Promise<Reply>;

/** A session on a fresh target. */
interface Opened {
  readonly session: Session;
  readonly call: Call;
  /** The reply to `connect`. */
  readonly first: string;
  close(): Promise<void>;
}

const AGENT: Actor = { kind: "agent", name: "contract" };

/** `r3` in `- button "Order" [r3]`. */
const REF_AT_END = /\[(r\d+)\]$/;

function flatten(elements: readonly SurfaceElement[]): SurfaceElement[] {
  return elements.flatMap((each) => [each, ...flatten(each.children ?? [])]);
}

function makeGrants({ env, cwd }: AdapterFixture): Grants {
  const context = new ConfigContext({ folder: process.cwd(), env: env?.() ?? process.env });
  return createGrants({}, context, cwd?.() ?? process.cwd());
}

async function open(fixture: AdapterFixture): Promise<Opened> {
  const home = mkdtempSync(join(tmpdir(), "yam-contract-"));
  const target = await fixture.target();
  const host = { home, closedPorts: new Set<number>(), own: (pid: number) => () => killFamily(pid), changed() {} };
  const session = new Session(fixture.adapter, target, AGENT, makeGrants(fixture), host);
  const { signal } = new AbortController();
  const call: Call = (verb, args) =>
    runVerb(session, { verb, args: { session: session.id, ...args }, actor: AGENT, grants: session.grants }, signal);
  const close = () => session.close("the test is over").finally(() => rmSync(home, { recursive: true, force: true }));
  const { text } = await call("connect", target);
  return { session, call, close, first: text };
}

/** The ref on the first line of a snapshot that holds a text. */
function findRef(snapshot: string, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const line = snapshot.split("\n").find((each) => each.includes(text) && REF_AT_END.test(each));
  assert.ok(line, `No line with a ref holds ${text}:\n${snapshot}`);
  return REF_AT_END.exec(line)?.[1];
}

/** What every adapter must do. The tests run it in this process, under a real session. */
export function adapterContract(fixture: AdapterFixture): ContractTest[] {
  const { adapter, shows, thenShows } = fixture;
  const { on, ...step } = fixture.step;

  const withSession = (name: string, test: (opened: Opened) => Promise<void> | void): ContractTest => ({
    name,
    async run() {
      const opened = await open(fixture);
      try {
        assert.match(opened.first, /^session: /);
        await test(opened);
      } finally {
        await opened.close();
      }
    },
  });

  return [
    {
      name: "says that it is available, and accepts only its own targets",
      async run() {
        const { isAvailable, detail } = await adapter.availability(makeGrants(fixture));
        assert.ok(isAvailable, detail);
        assert.ok(adapter.accepts(await fixture.target()));
        assert.ok(!adapter.accepts({}));
      },
    },
    withSession("is ready once it has opened", ({ first }) => {
      assert.ok(first.includes(shows), first);
      assert.ok(!first.includes(thenShows), first);
    }),
    withSession("gives each element an id of its own, and the same one next time", async ({ session }) => {
      const ids = async () => flatten((await session.connection.observe()).elements).map(({ id }) => id);
      const first = await ids();
      assert.equal(new Set(first).size, first.length);
      assert.deepEqual(await ids(), first);
    }),
    withSession("has settled when an action returns", async ({ call, first }) => {
      const { text, error } = await call("act", { ...step, ref: findRef(first, on) });
      assert.equal(error, undefined, text);
      assert.ok(text.includes(thenShows), text);
    }),
    withSession("can be read and checked", async ({ call }) => {
      assert.ok((await call("read", { what: "text" })).text.includes(shows));
      assert.equal((await call("check", { that: "text", expected: shows })).error, undefined);
      assert.equal(
        (await call("check", { that: "text", expected: thenShows, timeoutMs: 0 })).error?.code,
        "CHECK_FAILED",
      );
    }),
    withSession("refuses an element that it never showed", async ({ session }) => {
      if (on === undefined) return assert.ok(session.connection.actions.includes(step.action));
      const value = stringifyValue(step.value);
      await assert.rejects(async () => session.connection.act({ name: step.action, value, element: "never shown" }), {
        name: "SurfaceError",
      });
    }),
    withSession("keeps two sessions apart", async ({ call, first }) => {
      const other = await open(fixture);
      try {
        assert.equal((await call("act", { ...step, ref: findRef(first, on) })).error, undefined);
        const { text } = await other.call("snapshot");
        assert.ok(text.includes(shows) && !text.includes(thenShows), text);
      } finally {
        await other.close();
      }
    }),
  ];
}
