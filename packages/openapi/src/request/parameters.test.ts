import { specOf } from "@yamkit/testing";
import { describe, expect, test } from "vitest";
import { callOnce, operation, serve } from "../../test/fixtures.ts";
import { ApiKeyAuth } from "../index.ts";

const values = ["blue", ["blue", "black"], { R: 100, G: 200 }];

async function written(parameter, route, read) {
  const { call } = await serve(operation(route, { parameters: [{ name: "c", schema: {}, ...parameter }] }));
  const results = [];
  for (const c of values) results.push(read((await call({ c })).sent));
  return results;
}

describe("styles", () => {
  test.each([
    ["simple", false, ["blue", "blue,black", "R,100,G,200"]],
    ["simple", true, ["blue", "blue,black", "R=100,G=200"]],
    ["label", false, [".blue", ".blue,black", ".R,100,G,200"]],
    ["label", true, [".blue", ".blue.black", ".R=100.G=200"]],
    ["matrix", false, [";c=blue", ";c=blue,black", ";c=R,100,G,200"]],
    ["matrix", true, [";c=blue", ";c=blue;c=black", ";R=100;G=200"]],
  ])("path, %s, explode %s", async (style, explode, expected) => {
    expect(await written({ in: "path", style, explode }, "GET /x/{c}", ({ path }) => path.slice(3))).toEqual(expected);
  });

  test.each([
    ["form", undefined, ["c=blue", "c=blue&c=black", "R=100&G=200"]],
    ["form", false, ["c=blue", "c=blue,black", "c=R,100,G,200"]],
    ["spaceDelimited", undefined, ["c=blue", "c=blue%20black", "c=R%20100%20G%20200"]],
    ["pipeDelimited", undefined, ["c=blue", "c=blue%7Cblack", "c=R%7C100%7CG%7C200"]],
    ["pipeDelimited", true, ["c=blue", "c=blue&c=black", "R=100&G=200"]],
    ["deepObject", undefined, ["c=blue", "c%5B0%5D=blue&c%5B1%5D=black", "c%5BR%5D=100&c%5BG%5D=200"]],
  ])("query, %s, explode %s", async (style, explode, expected) => {
    expect(await written({ in: "query", style, explode }, "GET /x", ({ url }) => url.slice(3))).toEqual(expected);
  });

  test.each([
    [{ in: "header" }, ["blue", "blue,black", "R,100,G,200"]],
    [{ in: "header", explode: true }, ["blue", "blue,black", "R=100,G=200"]],
    [{ in: "cookie" }, ["c=blue", "c=blue; c=black", "R=100; G=200"]],
    [{ in: "cookie", explode: false }, ["c=blue", "c=blue,black", "c=R,100,G,200"]],
    [{ in: "header", content: { "application/json": {} } }, ['"blue"', '["blue","black"]', '{"R":100,"G":200}']],
  ])("%j", async (parameter, expected) => {
    expect(await written(parameter, "GET /x", ({ headers }) => headers.c ?? headers.cookie)).toEqual(expected);
  });

  test.each([
    ["tsv", "/x/a%09b?q=a%09b"],
    ["ssv", "/x/a%20b?q=a%20b"],
    [undefined, "/x/a,b?q=a,b"],
  ])("Swagger 2's collectionFormat %s", async (collectionFormat, url) => {
    const list = { type: "array", items: { type: "string" }, collectionFormat };
    const parameters = [
      { name: "p", in: "path", ...list },
      { name: "q", in: "query", ...list },
    ];
    const document = operation("GET /x/{p}", { parameters }, { openapi: undefined, swagger: "2.0" });
    expect((await callOnce(document, { p: ["a", "b"], q: ["a", "b"] })).sent.url).toBe(url);
  });
});

test.each([
  [{}, "a&b=c+d #é/", "q=a%26b%3Dc%2Bd%20%23%C3%A9%2F"],
  [{}, "", "q="],
  [{}, null, ""],
  [{}, [], ""],
  [{ explode: false }, ["a,b", "c"], "q=a%2Cb,c"],
  [{ allowReserved: true }, "a/b:c%20d&e#f+100%", "q=a/b:c%20d%26e%23f%2B100%25"],
  [{ schema: { type: "integer", format: "int64" } }, "9007199254740993", "q=9007199254740993"],
  [{ schema: { type: "integer", default: 5 } }, undefined, ""],
  [
    { in: "querystring", content: { "application/x-www-form-urlencoded": {} } },
    { a: "b c", n: [1, 2] },
    "a=b%20c&n=1&n=2",
  ],
  [{ in: "querystring", content: { "application/json": {} } }, { a: 1 }, "%7B%22a%22%3A1%7D"],
])("the query parameter %j with %j is sent as %j", async (parameter, q, query) => {
  const { sent } = await callOnce(
    operation("GET /x", { parameters: [{ name: "q", in: "query", ...parameter }] }),
    q === undefined ? {} : { q },
  );
  expect(sent.url).toBe(query ? `/x?${query}` : "/x");
});

test("a cookie's value cannot add a cookie", async () => {
  const cookie = (style) => operation("GET /x", { parameters: [{ name: "c", in: "cookie", style }] });
  expect((await callOnce(cookie("form"), { c: "a; admin=1" })).sent.headers.cookie).toBe("c=a%3B%20admin%3D1");
  expect((await callOnce(cookie("cookie"), { c: "a/b=" })).sent.headers.cookie).toBe("c=a/b=");
  expect((await callOnce(cookie("cookie"), { c: "a; admin=1" })).decision).toBe("invalid");
});

test.each([
  [{ in: "path" }, "."],
  [{ in: "path" }, "../admin"],
  [{ in: "path" }, "a\\..\\b"],
  [{ in: "path" }, "..;"],
  [{ in: "path" }, " "],
  [{ in: "path" }, []],
  [{ in: "path" }, [".."]],
  [{ in: "path" }, null],
  [{ in: "path", style: "label" }, "."],
  [{ in: "path", style: "label" }, ""],
  [{ in: "path", allowReserved: true }, "%2e%2E"],
  [{ in: "path" }, "\ud800"],
  [{ in: "query", required: true }, []],
  [{ in: "header" }, "a\nb"],
  [{ in: "header" }, "日本"],
  [{ in: "query", style: "pipeDelimited" }, ["a|b"]],
  [{ in: "query", style: "deepObject" }, { "a][b": 1 }],
])("%j refuses %j, and sends nothing", async (parameter, v) => {
  const result = await callOnce(
    operation(parameter.in === "path" ? "DELETE /x/{v}" : "GET /x", { parameters: [{ name: "v", ...parameter }] }),
    { v },
  );
  expect(result).toMatchObject({ decision: "invalid", sent: undefined });
});

test("no value changes the host or adds a segment", async () => {
  const { call } = await serve(
    operation("GET /{v}", { parameters: [{ name: "v", in: "path", allowReserved: true }] }),
    { basePath: "/v1/?tenant=a" },
  );
  expect((await call({ v: "/other.invalid/a?b#c" })).sent.url).toBe("/v1/%2Fother.invalid%2Fa%3Fb%23c?tenant=a");
});

test("two values cannot join into a dot segment", async () => {
  expect((await callOnce(operation("GET /x/{a}{b}"), { a: ".", b: "." })).decision).toBe("invalid");
});

test("a value cannot lead to another operation's path", async () => {
  const get = (operationId) => ({ get: { operationId } });
  const { call } = await serve(
    specOf({
      "/users/{id}": get("op"),
      "/users/export": get("export"),
      "/users/{id}.csv": get("csv"),
      "/users/{id}/salary": get("salary"),
      "/users/import": { post: { operationId: "import" } },
    }),
  );
  for (const id of ["export", "EXPORT", "export/", "7.csv", "export.json", "7/salary"])
    expect(await call({ id })).toMatchObject({ decision: "invalid", sent: undefined });
  for (const id of ["import", "exports", "a/b"]) expect((await call({ id })).decision).toBe("ok");
  expect((await call({ id: "export" }, "salary")).sent.path).toBe("/users/export/salary");
});

test("the keys of an exploded object cannot pose as other parameters", async () => {
  const parameters = [
    { name: "filter", in: "query", schema: { type: "object" } },
    { name: "limit", in: "query", schema: { maximum: 10 } },
  ];
  const { call } = await serve(operation("GET /x", { parameters }), {
    auth: new ApiKeyAuth({ in: "query", name: "key", key: "real-key" }),
  });
  for (const key of ["limit", "LIMIT", "limit[]", " limit", "limit.x", "key", "_method"])
    expect((await call({ filter: { [key]: 99 } })).decision).toBe("invalid");
  expect((await call({ filter: { colour: "red" } })).sent.url).toBe("/x?colour=red&key=real-key");
});

test.each([
  ["/files/{id}#copy", "/files/7"],
  ["files/{id}", "/files/7"],
  ["/export?format=csv&id={id}", "/export?format=csv&id=7"],
  ["/caf\u00e9/{id}", "/caf%C3%A9/7"],
])("the untidy template %s is sent as %s", async (path, url) => {
  expect((await callOnce(operation(`GET ${path}`), { id: "7" })).sent.url).toBe(url);
});

test("a small argument cannot grow into a huge request", async () => {
  const document = operation("GET /x", { parameters: [{ name: "v", in: "query", style: "deepObject" }] });
  const v = { ["k".repeat(100_000)]: Array.from({ length: 60_000 }, () => 1) };
  expect(await callOnce(document, { v })).toMatchObject({
    decision: "invalid",
    text: expect.stringContaining("too many values"),
  });
});

test("a value in a template's query cannot add a parameter", async () => {
  const document = operation("GET /x?op=view&file={f}", {
    parameters: [{ name: "f", in: "query", allowReserved: true }],
  });
  expect((await callOnce(document, { f: "a&op=delete" })).sent.url).toBe("/x?op=view&file=a%26op=delete");
});
