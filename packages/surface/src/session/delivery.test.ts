import { Pipeline, SurfaceError } from "@yamkit/core";
import { ConfigContext } from "@yamkit/core/config";
import { folderWith, lacksProgram, startSite } from "@yamkit/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { browserAdapter } from "../adapters/browser/adapter.ts";
import { httpAdapter } from "../adapters/http/adapter.ts";
import { Broker } from "../broker/broker.ts";
import { Surface } from "../surface.ts";
import { killFamily } from "../system/processes.ts";
import { createGrants } from "../tools/grants.ts";
import { readOutcome } from "../tools/outcome.ts";
import { runVerb } from "./run-verb.ts";
import { Session } from "./session.ts";

const actor = { kind: "agent", name: "test" };
const { signal } = new AbortController();

function makeGrants(config = {}) {
  return createGrants(config, new ConfigContext({ folder: process.cwd(), env: process.env }), process.cwd());
}

async function open(adapter, target = {}, config = {}) {
  const grants = makeGrants(config);
  const host = { home: folderWith()(), closedPorts: new Set(), own: (pid) => () => killFamily(pid), changed() {} };
  const session = new Session(adapter, target, actor, grants, host);
  onTestFinished(() => session.close("the test is over"));
  const call = (verb, args) => runVerb(session, { verb, args, actor, grants }, signal);
  const { text } = await call("connect", target);
  const findRef = (name) => new RegExp(`"${name}".*\\[(r\\d+)\\]`).exec(text)[1];
  const act = async (args) => (await call("act", args)).error;
  return { call, act, findRef };
}

/** A form whose box never changes. A test can replace `act` and `observe`. */
async function openForm() {
  const elements = [
    { id: "name", role: "textbox", name: "Name", value: "" },
    { id: "box", role: "checkbox", name: "Agree" },
  ];
  const connection = {
    actions: ["click", "fill", "navigate"],
    observe: async () => ({ elements }),
    act: async () => {},
    close: async () => {},
  };
  const opened = await open(
    { name: "form", open: async () => connection },
    {},
    { allowOrigins: ["http://127.0.0.1:1"] },
  );
  return { ...opened, connection, name: opened.findRef("Name"), box: opened.findRef("Agree") };
}

const failWith = (code, options) => () => Promise.reject(new SurfaceError(code, "It failed.", options));

describe("an action that the adapter never got is not delivered", () => {
  test("when its secret or its URL is refused", async () => {
    const { act, name } = await openForm();
    const refused = { code: "PERMISSION_REQUIRED", delivered: "no" };
    expect(await act({ action: "fill", ref: name, value: "{{secret:PIN}}" })).toMatchObject(refused);
    expect(await act({ action: "navigate", value: "http://127.0.0.1:2/" })).toMatchObject(refused);
  });

  test("when the look before it fails", async () => {
    const { act, box, connection } = await openForm();
    connection.observe = failWith("TIMEOUT");
    expect(await act({ action: "click", ref: box })).toMatchObject({ code: "TIMEOUT", delivered: "no" });
  });

  test("when the step before the one that failed had nothing to do", async () => {
    const { act, box } = await openForm();
    const steps = [
      { action: "uncheck", ref: box },
      { action: "click", ref: "r999" },
    ];
    expect(await act({ steps })).toMatchObject({ delivered: "no" });
  });

  test("when the broker refuses its target", async () => {
    const broker = new Broker(folderWith()(), () => () => {});
    const call = { verb: "connect", args: { api: "http://127.0.0.1:1/ann" }, restored: ["ann"] };
    const { error } = await broker.call({ ...call, actor, grants: makeGrants() }, signal);
    expect(error).toMatchObject({ code: "PERMISSION_REQUIRED", delivered: "no" });
  });

  test("when the tool refuses its arguments", async () => {
    const pipeline = new Pipeline({ tools: new Surface({ cwd: folderWith()() }).tools() });
    const args = { api: "http://127.0.0.1:1", spec: "notes.txt" };
    const result = await pipeline.call({ name: "surface_connect", arguments: args, caller: { subject: "me" } });
    expect(readOutcome(result).error).toMatchObject({ code: "PERMISSION_REQUIRED", delivered: "no" });
  });
});

describe("an action that has landed is delivered", () => {
  test("when the look after it fails", async () => {
    const { act, box, connection } = await openForm();
    connection.act = async () => {
      connection.observe = failWith("TIMEOUT");
    };
    expect(await act({ action: "click", ref: box })).toMatchObject({ code: "OUTCOME_UNKNOWN", delivered: "yes" });
  });

  test("when it had no effect", async () => {
    const { act, box } = await openForm();
    expect(await act({ action: "check", ref: box })).toMatchObject({ code: "NOT_ACTIONABLE", delivered: "yes" });
  });

  test("when a later step is refused", async () => {
    const { act, box } = await openForm();
    const steps = [
      { action: "click", ref: box },
      { action: "click", ref: "r999" },
    ];
    expect(await act({ steps })).toMatchObject({ delivered: "yes" });
  });
});

test.each([
  ["no", failWith("NOT_ACTIONABLE", { delivered: "no" })],
  ["yes", failWith("NOT_ACTIONABLE", { delivered: "yes" })],
  ["maybe", failWith("NOT_ACTIONABLE")],
  ["maybe", failWith("SESSION_NOT_FOUND")],
  ["maybe", () => Promise.reject(new Error("A library failed."))],
])("an adapter's own failure is reported as %s", async (delivered, fail) => {
  const { act, box, connection } = await openForm();
  connection.act = fail;
  expect(await act({ action: "click", ref: box })).toMatchObject({ delivered });
});

test("a request for another origin is not delivered", async () => {
  const { url } = await startSite({});
  const { call } = await open(httpAdapter, { api: url });
  const { error } = await call("request", { method: "POST", path: "http://127.0.0.1:1/" });
  expect(error).toMatchObject({ code: "PERMISSION_REQUIRED", delivered: "no" });
});

describe.skipIf(lacksProgram("chromium", "apt install chromium"))("the browser", () => {
  test("tells what it refused from what went wrong afterwards", async () => {
    const { url } = await startSite({
      "/": `<input aria-label="Code" maxlength="2"> <a href="http://127.0.0.1:2/">Away</a>`,
    });
    const { act, findRef } = await open(browserAdapter, { url }, { allowOrigins: [new URL(url).origin] });
    const refused = { code: "NOT_ACTIONABLE", delivered: "no" };
    expect(await act({ action: "back" })).toMatchObject(refused);
    expect(await act({ action: "accept" })).toMatchObject(refused);
    expect(await act({ action: "fill", ref: findRef("Code"), value: "abcd" })).toMatchObject({
      code: "NOT_ACTIONABLE",
      delivered: "yes",
    });
    expect(await act({ action: "click", ref: findRef("Away") })).toMatchObject({
      code: "PERMISSION_REQUIRED",
      delivered: "yes",
    });
  });
});
