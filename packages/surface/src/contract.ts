import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SurfaceAdapter, SurfaceElement, SurfaceTarget } from "@yamkit/core";
import { ConfigContext } from "@yamkit/core/config";
import { killFamily } from "./broker/processes.ts";
import type { Actor, Reply } from "./broker/protocol.ts";
import { answer } from "./session/answer.ts";
import { Session } from "./session/session.ts";
import type { SessionVerb } from "./session/verbs.ts";
import type { Step } from "./tools/arguments.ts";
import { grantsOf } from "./tools/grants.ts";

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

const AGENT: Actor = { kind: "agent", name: "contract" };

const flattened = (elements: readonly SurfaceElement[]): SurfaceElement[] =>
  elements.flatMap((each) => [each, ...flattened(each.children ?? [])]);

/** What every adapter must do. The tests run it in this process, under a real session. */
export function adapterContract(fixture: AdapterFixture): ContractTest[] {
  const { adapter, shows, thenShows } = fixture;
  const { on, ...step } = fixture.step;
  const grants = () =>
    grantsOf(
      {},
      new ConfigContext({ folder: process.cwd(), env: fixture.env?.() ?? process.env }),
      fixture.cwd?.() ?? process.cwd(),
    );

  async function open(): Promise<{ session: Session; call: Call; first: string; close(): Promise<void> }> {
    const home = mkdtempSync(join(tmpdir(), "yam-contract-"));
    const target = await fixture.target();
    const host = { home, closedPorts: new Set<number>(), own: (pid: number) => () => killFamily(pid), changed() {} };
    const session = new Session(adapter, target, AGENT, grants(), host);
    const call: Call = (verb, args) =>
      answer(
        session,
        { verb, args: { session: session.id, ...args }, actor: AGENT, grants: session.grants },
        new AbortController().signal,
      );
    const close = () => session.close("the test is over").finally(() => rmSync(home, { recursive: true, force: true }));
    return { session, call, close, first: (await call("connect", target)).text };
  }

  const withSession = (
    name: string,
    test: (opened: Awaited<ReturnType<typeof open>>) => Promise<void> | void,
  ): ContractTest => ({
    name,
    async run() {
      const opened = await open();
      try {
        assert.match(opened.first, /^session: /);
        await test(opened);
      } finally {
        await opened.close();
      }
    },
  });

  const refIn = (snapshot: string) => {
    if (on === undefined) return undefined;
    const ref = snapshot
      .split("\n")
      .find((line) => line.includes(on) && /\[r\d+\]$/.test(line))
      ?.match(/r\d+(?=\]$)/)?.[0];
    assert.ok(ref, `No line with a ref holds ${on}:\n${snapshot}`);
    return ref;
  };

  return [
    {
      name: "says that it is available, and accepts only its own targets",
      async run() {
        const { isAvailable, detail } = await adapter.availability(grants());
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
      const ids = async () => flattened((await session.connection.observe()).elements).map(({ id }) => id);
      const first = await ids();
      assert.equal(new Set(first).size, first.length);
      assert.deepEqual(await ids(), first);
    }),
    withSession("has settled when an action returns", async ({ call, first }) => {
      const { text, error } = await call("act", { ...step, ref: refIn(first) });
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
      const value = typeof step.value === "object" ? JSON.stringify(step.value) : step.value?.toString();
      await assert.rejects(async () => session.connection.act({ name: step.action, value, element: "never shown" }), {
        name: "SurfaceError",
      });
    }),
    withSession("keeps two sessions apart", async ({ call, first }) => {
      const other = await open();
      try {
        assert.equal((await call("act", { ...step, ref: refIn(first) })).error, undefined);
        const { text } = await other.call("snapshot");
        assert.ok(text.includes(shows) && !text.includes(thenShows), text);
      } finally {
        await other.close();
      }
    }),
  ];
}
