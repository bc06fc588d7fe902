import { bodyOf, lacksProgram, specOf, startRedis } from "@yamkit/testing";
import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { fakeClock, waitOnRedisClock } from "../test/clocks.ts";
import { load } from "../test/fixtures.ts";
import { openMasked } from "../test/masked-api.ts";

const MARA = { id: 7, name: "Mara Okafor", email: "mara@example.com", phone: 14155550132, apiKey: "k-123456789" };
const query = (name, schema) => ({ name, in: "query", schema });
const crm = specOf({
  "/users": {
    get: {
      operationId: "findUser",
      parameters: [query("to", { type: "string" }), query("limit", { type: "integer" })],
    },
    post: { operationId: "notify", requestBody: bodyOf({ properties: { to: { type: "string", pattern: "^[^<]" } } }) },
  },
});

/** A gateway that masks, in front of an API that knows Mara. */
async function masked(masking = true, settings = {}) {
  const { call, requests, audit } = await openMasked(crm, { reply: () => ({ body: MARA }), masking, ...settings });
  const read = async (subject?) => JSON.parse((await call("findUser", {}, subject)).text);
  return { call, read, requests, audit };
}

test("the model sees tokens, the API gets values before validation, and the log keeps tokens", async () => {
  const { call, read, requests, audit } = await masked();
  const { email, phone, ...rest } = await read();
  expect([email, rest.id, rest.name]).toEqual([
    expect.stringMatching(/^<EMAIL_1_\w{4}>$/),
    7,
    expect.stringMatching(/^<NAME_/),
  ]);

  expect((await call("findUser", { to: email, limit: 5 })).text).toContain(email);
  await call("notify", { body: { to: phone } });
  await call("notify", { body: { to: "bob@example.com", password: "hunter2" } });
  expect(requests[1].url).toBe("/users?to=mara%40example.com&limit=5");
  expect(JSON.parse(requests[2].text)).toEqual({ to: "14155550132" });
  expect(audit().map(({ args }) => args)).toEqual([
    {},
    { to: email, limit: 5 },
    { body: { to: phone } },
    { body: { to: expect.stringMatching(/^<EMAIL_/), password: "[REDACTED]" } },
  ]);
});

test("a token is no label for the log to redact, but an XML element of that name is", async () => {
  const { call, read, audit } = await masked();
  const note = `use ${(await read()).apiKey}`;
  await call("notify", { body: { note, xml: "<SECRET_1>hunter2</SECRET_1>" } });
  expect(audit()[1].args.body).toEqual({ note, xml: "[REDACTED]" });
});

test("errors, dry runs and picked fields show tokens too", async () => {
  const reply = ({ method }) =>
    method === "GET" ? { body: { ...MARA, name: "Zyx" } } : { status: 404, body: "no user mara@example.com" };
  const { call, read } = await masked(true, { reply });
  expect((await call("findUser", { _fields: ["name"] })).text).toMatch(/^\{"name":"<NAME_1_\w{4}>"\}$/);
  const { email } = await read();
  expect((await call("notify", { body: {} })).text).toContain(`no user ${email}`);
  expect((await call("findUser", { to: email }, "ann", { dryRun: true })).text).toMatch(/to=<EMAIL_\d_\w{4}>/);
});

test("a short value that a call sent is hidden in its answer", async () => {
  const reply = ({ query: [sent] }) => ({ body: sent ? `No results for ${sent[1]}` : { zip: "94107" } });
  const { call, read } = await masked(true, { reply });
  const { zip } = await read();
  expect((await call("findUser", { to: zip })).text).toBe(`No results for ${zip}`);
});

test("a token that is made up, another caller's, crowded out or expired refuses the call", async () => {
  let batch = 0;
  const reply = ({ url }) => ({
    body: url.includes("limit") ? Array.from({ length: 150 }, (_, n) => `u${batch++}.${n}@example.com`) : MARA,
  });
  const { call, read, requests } = await masked({ maxValues: 100 }, { reply });
  const { email } = await read();
  const refused = { decision: "invalid", text: expect.stringContaining("is unknown or has expired") };
  expect(await call("findUser", { to: "<EMAIL_9>" })).toMatchObject(refused);
  expect(await call("findUser", { to: email }, "bob")).toMatchObject(refused);
  await call("findUser", { limit: 150 });
  expect(await call("findUser", { to: email })).toMatchObject({ ...refused, text: expect.stringContaining(email) });
  expect(requests).toHaveLength(2);

  const passTime = fakeClock();
  const brief = await masked({ ttlSeconds: 0.05 });
  const stale = await brief.read();
  passTime(100);
  expect(await brief.call("findUser", { to: stale.email })).toMatchObject(refused);
});

test("only the tools that the config names get values back, and none gets a secret by default", async () => {
  const { call, read } = await masked({ restoreTo: ["find*"], restoreSecretsTo: ["notify"] });
  const { email, apiKey } = await read();
  const decisions = async (to) => [
    (await call("findUser", { to })).decision,
    (await call("notify", { body: { to } })).decision,
  ];
  expect([await decisions(email), await decisions(apiKey)]).toEqual([
    ["ok", "denied"],
    ["denied", "ok"],
  ]);
  const plain = await masked();
  expect((await plain.call("findUser", { to: (await plain.read()).apiKey })).decision).toBe("denied");
});

test("argument rules judge the real value", async () => {
  const policy = { allow: ["*"], arguments: { findUser: { to: { pattern: "^<", optional: true } } } };
  const { call, read } = await masked(true, { policy });
  expect((await call("findUser", { to: (await read()).email })).decision).toBe("denied");
});

test("a profile is read from beside the config, and its faults stop the start", async () => {
  const { read } = await masked({ profile: "m.yml" }, { files: { "m.yml": "kinds: [EMAIL]" } });
  expect(await read()).toMatchObject({ name: "Mara Okafor", email: expect.stringMatching(/^<EMAIL/) });
  await expect(load({ masking: { profile: "m.yml" } }, { files: { "m.yml": "\nkind: [EMAIL]" } })).rejects.toThrow(
    /masking.profile: .*m.yml:2/,
  );
  await expect(load({ masking: { profil: "m.yml" } })).rejects.toThrow(/masking.profil.*"profile"/);
  await expect(load({ masking: true, redis: { urlEnv: "URL" } })).rejects.toThrow('this needs "keyEnv"');
});

describe.skipIf(lacksProgram("redis-server", "apt-get install redis-server"))("replicas", () => {
  const replicaOf = ({ url }, masking = {}, KEY = "k".repeat(32)) =>
    masked({ keyEnv: "KEY", ...masking }, { redis: { urlEnv: "URL" }, env: { URL: url, KEY } });

  test("restore each other's tokens, for the same caller and key only, and Redis holds no value", async () => {
    const redis = await startRedis();
    const [one, other, stranger] = [
      await replicaOf(redis),
      await replicaOf(redis),
      await replicaOf(redis, {}, "x".repeat(32)),
    ];
    const { email } = await one.read();
    expect((await other.call("findUser", { to: email })).decision).toBe("ok");
    expect(other.requests[0].url).toBe("/users?to=mara%40example.com");
    expect((await other.call("findUser", { to: email }, "bob")).decision).toBe("invalid");
    expect((await stranger.call("findUser", { to: email })).decision).toBe("invalid");

    const ask = (...words) =>
      execFileSync("redis-cli", ["-u", redis.url, ...words], { encoding: "utf8" })
        .trim()
        .split("\n");
    const key = ask("KEYS", "*").find((name) => !name.endsWith(":shown"));
    const stored = ask("HVALS", key).map((value) => Buffer.from(value, "base64").toString());
    expect([stored.length >= 4, /mara/i.test(stored.join()), Number(ask("TTL", key)) > 86_000]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("forget a token when its time is up", async () => {
    const redis = await startRedis();
    const { email } = await (await replicaOf(redis, { ttlSeconds: 0.05 })).read();
    await waitOnRedisClock(redis.url, 100);
    expect((await (await replicaOf(redis)).call("findUser", { to: email })).decision).toBe("invalid");
  });

  test("give out no token that they could not share", async () => {
    const redis = await startRedis();
    const { call } = await replicaOf(redis);
    await redis.stop("SIGKILL");
    expect((await call("findUser")).text).toMatch(/^The reply was withheld \(Redis/);
  });
});
