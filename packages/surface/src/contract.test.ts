import { folderWith, lacksDesktop, lacksProgram, specOf, startDesktop, startSite } from "@yamkit/testing";
import { beforeEach, describe, expect, test } from "vitest";
import { browserAdapter } from "./adapters/browser/adapter.ts";
import { desktopAdapter } from "./adapters/desktop/adapter.ts";
import { httpAdapter } from "./adapters/http/adapter.ts";
import { terminalAdapter } from "./adapters/terminal/adapter.ts";
import { adapterContract } from "./contract.ts";

const browser = {
  adapter: browserAdapter,
  target: async () => ({
    url: (await startSite({ "/": `<button onclick="setTimeout(() => this.after('Thanks'), 100)">Order</button>` })).url,
  }),
  shows: "Order",
  step: { action: "click", on: "Order" },
  thenShows: "Thanks",
};

const terminal = {
  adapter: terminalAdapter,
  target: () => ({ command: ["sh", "-c", "echo Name?; read name; echo Hello $name; read rest"] }),
  shows: "Name?",
  step: { action: "type", value: "Ann\n" },
  thenShows: "Hello Ann",
};

const http = {
  adapter: httpAdapter,
  async target() {
    const spec = specOf({ "/ping": { get: { operationId: "ping" } } });
    const { url } = await startSite({ "/spec": () => ({ body: spec }), "/ping": () => ({ body: { answer: "pong" } }) });
    return { api: url, spec: `${url}/spec` };
  },
  shows: "ping",
  step: { action: "call", on: "ping" },
  thenShows: "pong",
};

describe.skipIf(lacksProgram("chromium", "apt install chromium"))("the browser adapter", () => {
  test.each(adapterContract(browser))("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
});

describe.skipIf(lacksDesktop())("the desktop adapter", () => {
  let env;
  beforeEach(async () => {
    env = await startDesktop(folderWith()());
  });
  const desktop = {
    adapter: desktopAdapter,
    env: () => env,
    target: () => ({ app: ["zenity", "--entry", "--text=Name"] }),
    shows: "Name",
    step: { action: "fill", on: "textbox", value: "Zoë" },
    thenShows: "Zoë",
  };
  test.each(adapterContract(desktop))("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
});

describe.each([terminal, http])("the $adapter.name adapter", (fixture) => {
  test.each(adapterContract(fixture))("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
});

test("the contract fails an adapter whose ids do not last", async () => {
  let count = 0;
  const observe = async () => ({ elements: [{ id: String(count++), role: "text", name: "Name?" }] });
  const adapter = { ...terminalAdapter, open: async () => ({ actions: [], observe, close: async () => {} }) };
  await expect(
    adapterContract({ ...terminal, adapter })
      .find(({ name }) => name.includes("an id"))
      .run(),
  ).rejects.toThrow("deep-equal");
});
