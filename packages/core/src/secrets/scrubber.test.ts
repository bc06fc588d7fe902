import { textOf } from "@yamkit/testing";
import { expect, test } from "vitest";
import { caller, pipelineOf, tool } from "../../test/fixtures.ts";
import { Scrubber, textResult } from "../index.ts";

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
