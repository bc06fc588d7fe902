import { textResult } from "@yamkit/core";
import { ConfigMasker } from "@yamkit/masking";
import { FetchTransport, OpenApiSpecSource } from "@yamkit/openapi";
import { folderWith, specOf, startUpstream, textOf } from "@yamkit/testing";
import { expect, onTestFinished, test } from "vitest";
import { load } from "../test/fixtures.ts";
import { openMasked } from "../test/masked-api.ts";
import { buildServer } from "./index.ts";

const MARA = { name: "Mara Okafor", email: "mara@example.com" };
const to = { name: "to", in: "query", schema: { type: "string" } };
const user = { description: "", content: { "application/json": { schema: { title: "User" } } } };
const api = specOf({
  "/user": { get: { operationId: "getUser", parameters: [to], responses: { 200: user } } },
  "/team": { get: { operationId: "getTeam", parameters: [to] } },
  "/avatar": { get: { operationId: "getAvatar" } },
  "/report": { get: { operationId: "getReport" } },
});

function reply({ path }) {
  const type = { "/avatar": "image/png", "/report": "application/pdf" }[path];
  return type ? { headers: { "content-type": type }, body: Buffer.from([0, 1, 2, 255]) } : { body: MARA };
}

const start = (overrides, settings = {}) => openMasked(api, { reply, tools: { overrides }, ...settings });

/** A server from parts, with a masker of the test's own. */
async function build(masker, options = {}) {
  const upstream = await startUpstream(reply);
  const server = await buildServer({
    specSource: new OpenApiSpecSource({ document: api }),
    transport: new FetchTransport({ baseUrl: upstream.url }),
    masker,
    ...options,
  });
  onTestFinished(() => server.close());
  const call = (name, args = {}) => server.callTool({ name, arguments: args, caller: { subject: "ann" } });
  return { call, requests: upstream.requests };
}

test("with masking off for a tool its replies are clear, but its arguments are restored or refused", async () => {
  const { call, requests, audit } = await start({ "get*": { masking: false }, getUser: { masking: true } });
  const { email } = JSON.parse((await call("getUser")).text);
  expect(email).toMatch(/^<EMAIL_/);
  expect(JSON.parse((await call("getTeam", { to: email })).text)).toEqual(MARA);
  expect(requests[1].query).toEqual([["to", MARA.email]]);
  expect((await call("getTeam", { to: "<EMAIL_9_a1b2>" })).decision).toBe("invalid");
  expect((await call("getTeam", { to: email }, "ann", { dryRun: true })).text).not.toContain("mara");
  await call("getTeam", { to: "bob@example.com" });
  expect(JSON.stringify(audit())).not.toContain("example.com");
});

test("a tool's replies are masked with its profile and its schema's names, in the caller's one vault", async () => {
  const seen = [];
  class Watched extends ConfigMasker {
    draft(value, options) {
      seen.push({ vault: this, kinds: options.profile && [...options.profile.kinds], name: options.shape?.name });
      return super.draft(value, options);
    }
  }
  const profile = folderWith({ "m.yml": "kinds: [EMAIL]" })("m.yml");
  const { call } = await build(new Watched(), { toolSettings: { overrides: { getTeam: { masking: { profile } } } } });
  await call("getUser");
  await call("getTeam");
  expect(seen).toMatchObject([
    { kinds: undefined, name: "User" },
    { kinds: ["EMAIL"], name: undefined },
  ]);
  expect(seen[0].vault).toBe(seen[1].vault);
});

test("overrides reach hand-written tools too", async () => {
  const run = async () => textResult(MARA.email);
  const tools = [{ name: "whoami", description: "", effect: "read", inputSchema: { type: "object" }, run }];
  const { call } = await build(new ConfigMasker(), {
    tools,
    toolSettings: { overrides: { whoami: { masking: false } } },
  });
  expect(textOf(await call("whoami"))).toBe(MARA.email);
});

test("an override that cannot do what it says stops the start", async () => {
  const loadWith = (overrides, masking) => load({ masking, tools: { overrides } }, { files: { "m.yml": "{}" } });
  await expect(loadWith({ listPets: { masking: { profile: "no.yml" } } }, true)).rejects.toThrow(
    /tools.overrides.listPets.masking.profile: .*no.yml/,
  );
  await expect(loadWith({ listPets: { masking: true } }, undefined)).rejects.toThrow("masking is off");
  await expect(loadWith({ listPet: { masking: { profile: "m.yml" } } }, true)).rejects.toThrow("unguarded");
  await expect(loadWith({ listPets: { masking: { allowBinry: true } } }, true)).rejects.toThrow(/"allowBinary"/);
  await expect(build(undefined, { toolSettings: { overrides: { getUser: { masking: true } } } })).rejects.toThrow(
    '"masker"',
  );
});

test("an image or a file is withheld with a note, unless the config allows it", async () => {
  const listTypes = async ({ call }) => [
    (await call("getAvatar")).content[0].type,
    (await call("getReport")).content[0].type,
  ];
  const strict = await start({});
  expect(await listTypes(strict)).toEqual(["text", "text"]);
  expect((await strict.call("getReport")).text).toMatch(
    /application\/pdf, 4 bytes.*withheld.*"allowBinary".*"getReport"/,
  );
  expect(await listTypes(await start({ getAvatar: { masking: { allowBinary: true } } }))).toEqual(["image", "text"]);
  expect(await listTypes(await start({ getReport: { masking: false } }))).toEqual(["text", "resource"]);
  const butAvatars = await start(
    { getAvatar: { masking: { allowBinary: false } } },
    { masking: { allowBinary: true } },
  );
  expect(await listTypes(butAvatars)).toEqual(["text", "resource"]);
});

test("a token in an encoding that cannot be restored refuses the call, and the refusal says how to send it", async () => {
  class ReadsHex extends ConfigMasker {
    tokensIn(value) {
      const inHex = super.tokensIn(Buffer.from(value?.to ?? "", "hex").toString());
      return [...inHex.map((found) => ({ ...found, encoding: "hex" })), ...super.tokensIn(value)];
    }
  }
  const { call, requests } = await build(new ReadsHex());
  const { email } = JSON.parse(textOf(await call("getUser")));
  const refusal = await call("getUser", { to: Buffer.from(email).toString("hex") });
  expect(refusal.decision).toBe("invalid");
  expect(textOf(refusal)).toMatch(new RegExp(`${email} is written in hex.*plain text or base64`));
  expect(requests).toHaveLength(1);
});
