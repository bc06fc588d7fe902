import { AllowAllFilter, buildServer, FetchTransport, OpenApiSpecSource } from "@yamkit/mcp-anyapi";
import { bodyOf, specOf, startUpstream } from "@yamkit/testing";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { SEEDED } from "./commands.mjs";

const SPECIAL = [
  "/",
  "..",
  ".",
  "%2e",
  "%2F",
  "?",
  "#",
  "&",
  "=",
  ";",
  ",",
  "+",
  " ",
  "\\",
  "\r\n",
  "\0",
  "@",
  ":",
  "[",
  "]",
  '"',
  "é",
  "😀",
  "admin",
  "{id}",
];
const text = fc.oneof(
  fc.array(fc.constantFrom(...SPECIAL), { maxLength: 4 }).map((pieces) => pieces.join("")),
  fc.string({ unit: "binary" }),
  fc.string(),
);
const string = { type: "string" };

test("any arguments give a request that stays inside its operation and decodes to the same values, or none", async () => {
  const parameters = [
    { name: "id", in: "path", required: true, schema: string },
    { name: "q", in: "query", schema: string },
    { name: "tags", in: "query", schema: { type: "array", items: string } },
    { name: "X-Note", in: "header", schema: string },
    { name: "theme", in: "cookie", schema: string },
  ];
  const form = {
    content: {
      "application/x-www-form-urlencoded": { schema: { type: "object", properties: { a: string, b: string } } },
    },
  };
  const document = specOf({
    "/users/{id}/notes": {
      post: { operationId: "json", parameters, requestBody: bodyOf({ type: "object" }) },
      put: { operationId: "form", parameters, requestBody: form },
    },
    "/users/admin/notes": { post: { operationId: "other" }, put: { operationId: "another" } },
  });
  const upstream = await startUpstream();
  const transport = new FetchTransport({ baseUrl: `${upstream.url}/v1`, env: {} });
  const server = await buildServer({
    specSource: new OpenApiSpecSource({ document }),
    transport,
    visibility: new AllowAllFilter(),
  });
  onTestFinished(() => server.close());

  const given = fc.record(
    {
      id: text,
      q: text,
      tags: fc.array(text, { maxLength: 3 }),
      "X-Note": text,
      theme: text,
      body: fc.record({ a: text, b: text }),
    },
    { requiredKeys: ["id", "body"] },
  );
  let sent = 0;
  const property = fc.asyncProperty(fc.constantFrom("json", "form"), given, async (name, values) => {
    const { decision } = await server.callTool({ name, arguments: structuredClone(values), caller: { subject: "me" } });
    const [request, extra] = upstream.requests.splice(0);
    expect([decision, extra]).toEqual([request ? "ok" : "invalid", undefined]);
    if (!request) return;
    sent++;
    const { id, q, tags = [], body } = values;
    const {
      host,
      cookie,
      "x-note": note,
      connection: _1,
      accept: _2,
      "accept-encoding": _3,
      "user-agent": _4,
      ...others
    } = request.headers;
    expect(new URL(request.url, upstream.url).pathname.split("/").map(decodeURIComponent)).toEqual([
      "",
      "v1",
      "users",
      id,
      "notes",
    ]);
    expect(id).not.toBe("admin");
    expect(request.query).toEqual([...(q === undefined ? [] : [["q", q]]), ...tags.map((tag) => ["tags", tag])]);
    expect(name === "json" ? JSON.parse(request.text) : Object.fromEntries(new URLSearchParams(request.text))).toEqual({
      ...body,
    });
    expect(cookie && cookie.split("; ").map((pair) => pair.split(/=(.*)/s, 2).map(decodeURIComponent))).toEqual(
      values.theme === undefined ? undefined : [["theme", values.theme]],
    );
    // HTTP drops the spaces around a header's value.
    expect(note).toBe(values["X-Note"]?.replace(/^[ \t]+|[ \t]+$/g, ""));
    expect([`http://${host}`, Object.keys(others).sort()]).toEqual([upstream.url, ["content-length", "content-type"]]);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 1000 });
  expect(sent).toBeGreaterThan(300);
});
