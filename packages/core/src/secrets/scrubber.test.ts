import { textOf } from "@yamkit/testing";
import { describe, expect, test } from "vitest";
import { caller, pipelineOf, tool } from "../../test/fixtures.ts";
import { textResult } from "../index.ts";
import { Scrubber } from "../internal.ts";

const SECRET = 'k3y/with+odd&"chars é';

test.each([
  ["plain", SECRET],
  ["URL-encoded", encodeURIComponent(SECRET)],
  ["URL-encoded in lower case", encodeURIComponent(SECRET).toLowerCase()],
  ["URL-encoded twice", encodeURIComponent(encodeURIComponent(SECRET))],
  ["form-encoded", new URLSearchParams({ a: SECRET }).toString().slice(2)],
  ["in JSON", JSON.stringify(SECRET).slice(1, -1)],
  ["in JSON in JSON", JSON.stringify(JSON.stringify(SECRET).slice(1, -1)).slice(1, -1)],
  ["in PHP's and .NET's JSON", "k3y\\/with\\u002Bodd\\u0026\\u0022chars \\u00e9"],
  ["in HTML", "k3y&#x2F;with&#43;odd&amp;&quot;chars é"],
])("a secret is removed when it is %s", (_how, echo) => {
  expect(new Scrubber([SECRET]).text(`<${echo}> and <${echo}>`)).toBe("<[REDACTED]> and <[REDACTED]>");
});

test.each(["", "a", "ab"])("a secret is removed from base64 that starts with %j", (prefix) => {
  const echo = Buffer.from(`${prefix}${SECRET}!`).toString("base64");
  expect(new Scrubber([SECRET]).text(echo)).toMatch(/^.{0,3}\[REDACTED\].{0,5}$/);
});

test("a short secret goes only as a whole word, and a tiny one garbles nothing", () => {
  expect(new Scrubber(["test", "x"]).text("latest test x")).toBe("latest [REDACTED] x");
  expect(new Scrubber(["test"]).text("pw%3Dtest%26 \\ntest")).toBe("pw%3D[REDACTED]%26 \\n[REDACTED]");
});

describe("a part of a secret", () => {
  const KEY = "9fK2xQ7/mL4+pR8sT1vW5yZ3bC6dE0gH9jN2kM7q";
  const scrub = (text, secret = KEY) => new Scrubber([secret]).text(text);

  test("is removed wherever in the secret it starts and ends", () => {
    for (let start = 0; start <= KEY.length - 17; start++)
      for (let end = start + 17; end <= KEY.length; end++)
        expect(scrub(`{"got":"${KEY.slice(start, end)}"} ok`)).toBe('{"got":"[REDACTED]"} ok');
  });

  test.each([
    ["in a URL", encodeURIComponent],
    ["in PHP's JSON", (text) => text.replaceAll("/", "\\/")],
    ["in base64", (text) => Buffer.from(text).toString("base64url")],
  ])("is removed %s", (_where, encode) => {
    expect(scrub(`<${encode(KEY.slice(0, -1))}>`)).toBe("<[REDACTED]>");
  });

  test("is removed from a short secret, unless it is a plain word", () => {
    expect(scrub("got hunter2-X", "hunter2-XY")).toBe("got [REDACTED]");
    expect(scrub("wrong password", "password1")).toBe("wrong password");
  });

  test("is not the plain words in it, unless they run long", () => {
    expect(scrub("Administrator dashboard", "Administrator2024!")).toBe("Administrator dashboard");
    expect(scrub("acme-production-db", `acme-production-reporting-${KEY}`)).toBe("acme-production-db");
    expect(scrub("<correct horse battery stapl>", "correct horse battery staple")).toBe("<[REDACTED]>");
    expect(scrub("<my-secret-api-toke>", "my-secret-api-token")).toBe("<[REDACTED]>");
  });

  test("leaves JSON valid", () => {
    expect(() => JSON.parse(scrub(JSON.stringify(`line\n${KEY.slice(0, -1)}\\`)))).not.toThrow();
  });

  test("is not what other keys, ids and tokens have in common with it", () => {
    const jwt = (signature) => `eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJpc3MiOiJodHRwczovL2lkLnRlc3QifQ.${signature}`;
    expect(scrub(jwt("other"), jwt(KEY))).toBe(jwt("other"));
    expect(scrub(jwt(KEY).slice(0, -1), jwt(KEY))).toMatch(/^eyJ.*\[REDACTED\]$/);
    const ids = "acct_1AbCdEfGhIjKlMnO sk_test_…7q";
    expect(scrub(ids, `sk_test_51AbCdEfGhIjKlMnO${KEY}${KEY}`)).toBe(ids);
  });

  test("does not confirm a guess at its next character", () => {
    for (const known of [KEY.slice(0, 13), KEY.slice(2, 13)]) {
      const guesses = [KEY[13], "A"].map((next) => scrub(known + next).includes("[REDACTED]"));
      expect(guesses[0]).toBe(guesses[1]);
    }
  });
});

test("results, errors, binaries, schemas and audit lines are all scrubbed", async () => {
  const [fixed, perCall] = ["fixed-secret-1", "per-call-secret-2"];
  const blob = { uri: "http://api/x", mimeType: "application/zip", blob: Buffer.from(`\0${fixed}`).toString("base64") };
  const { call, records, pipeline } = pipelineOf(
    [
      tool("echo", {
        description: `Try ${fixed}`,
        inputSchema: { type: "object", properties: { q: { default: fixed } } },
        async run(_args, { hide }) {
          hide(perCall);
          return textResult(`${fixed} ${perCall}`);
        },
      }),
      tool("fail", { run: () => Promise.reject(new Error(`bad ${fixed}`)) }),
      tool("binary", { run: async () => ({ content: [{ type: "resource", resource: blob }] }) }),
    ],
    { secrets: [fixed] },
  );
  expect(textOf(await call("echo", { q: perCall, [fixed]: 1 }))).toBe("[REDACTED] [REDACTED]");
  expect(textOf(await call("fail"))).toBe("bad [REDACTED]");
  expect(textOf(await call("binary"))).toMatch(/withheld/);
  await call(fixed);
  const definitions = pipeline.catalog.list(caller).map((each) => pipeline.catalog.define(each));
  expect(JSON.stringify([records, definitions])).not.toMatch(/fixed-secret|per-call-secret/);
});

test("a secret is found wherever it lies across the pieces of a long text or file", async () => {
  const echo = encodeURIComponent(SECRET);
  const { call } = pipelineOf(
    [tool("file", { run: async ({ data }) => ({ content: [{ type: "image", mimeType: "image/png", data }] }) })],
    { secrets: [SECRET] },
  );
  for (let back = 0; back <= echo.length; back += 3) {
    const before = ".".repeat(128 * 1024 - back);
    expect(new Scrubber([SECRET]).text(`${before}${echo}.${echo}`).slice(before.length)).toBe("[REDACTED].[REDACTED]");
    const data = Buffer.from(".".repeat(96 * 1024 - back) + SECRET).toString("base64");
    expect(textOf(await call("file", { data }))).toContain("they contain a credential");
  }
});
