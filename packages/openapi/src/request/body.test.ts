import { bodyOf } from "@yamkit/testing";
import { describe, expect, test } from "vitest";
import { callOnce, operation } from "../../test/fixtures.ts";

const FORM = "application/x-www-form-urlencoded";
const binary = { type: "string", format: "binary" };
const bytes = Buffer.from([0, 255, 13, 10, 45, 45]);

const post = (requestBody, body, rest = {}) => callOnce(operation("POST /x", { requestBody }, rest), { body });

/** Reads a multipart body with Node's own parser. */
async function partsOf({ bytes, headers }) {
  const form = await new Response(bytes, { headers: { "content-type": headers["content-type"] } }).formData();
  return Promise.all(
    [...form].map(async ([name, value]) => [
      name,
      typeof value === "string" ? value : [value.name, value.type, Buffer.from(await value.arrayBuffer())],
    ]),
  );
}

test("a 64-bit integer given as digits is a JSON number on the wire", async () => {
  const schema = {
    type: "object",
    properties: { ids: { type: "array", items: { type: "integer", format: "int64" } }, ref: { type: "string" } },
  };
  const { sent } = await post(bodyOf(schema), { ids: ["9007199254740993", 2], ref: "9007199254740993" });
  expect(sent.text).toBe('{"ids":[9007199254740993,2],"ref":"9007199254740993"}');
});

test.each([false, 0, "", null])("the JSON body %j is sent", async (body) => {
  expect((await post(bodyOf({}), body)).sent.text).toBe(JSON.stringify(body));
});

test("an optional body that is left out is not sent, nor its content type", async () => {
  const { sent } = await callOnce(operation("POST /x", { requestBody: { content: { "application/json": {} } } }));
  expect([sent.text, sent.headers["content-type"]]).toEqual(["", undefined]);
});

test.each(["GET", "DELETE"])("%s can carry a body", async (method) => {
  expect((await callOnce(operation(`${method} /x`, { requestBody: bodyOf({}) }), { body: { a: 1 } })).sent.text).toBe(
    '{"a":1}',
  );
});

test.each([
  [["application/xml", FORM, "application/json"], "application/json"],
  [["application/json-patch+json", "application/merge-patch+json"], "application/merge-patch+json"],
  [["multipart/form-data", FORM], FORM],
  [["*/*"], "application/json"],
  [["application/*+json"], "application/json"],
  [["application/json;version=2"], "application/json;version=2"],
])("of %j, %s is sent", async (types, chosen) => {
  const content = Object.fromEntries(types.map((type) => [type, { schema: { type: "object" } }]));
  expect((await post({ content }, { a: 1 })).sent.headers["content-type"]).toBe(chosen);
});

test("XML is given and sent as text", async () => {
  const requestBody = bodyOf({ type: "object", properties: { name: { type: "string" } } }, "text/xml");
  const { sent } = await post(requestBody, "<a>é</a>");
  expect([sent.text, sent.headers["content-type"]]).toEqual(["<a>é</a>", "text/xml; charset=utf-8"]);
  expect((await post(requestBody, { name: "a" })).text).toMatch(/"body" must be string/);
});

describe("forms", () => {
  const pairs = async (body, encoding = {}) => [
    ...new URLSearchParams((await post(bodyOf({ type: "object" }, FORM, { encoding }), body)).sent.text),
  ];

  test("deepObject nests objects and indexes arrays", async () => {
    expect(
      await pairs({ items: [{ price: { id: "p" } }, { tags: ["a"], note: null }] }, { items: { style: "deepObject" } }),
    ).toEqual([
      ["items[0][price][id]", "p"],
      ["items[1][tags][0]", "a"],
      ["items[1][note]", ""],
    ]);
  });

  test("a field without a style follows its media type", async () => {
    expect(
      await pairs(
        { address: { city: "A&B" }, ids: [1, 2], list: [1, 2], json: [1] },
        { list: { explode: false }, json: { contentType: "application/json" } },
      ),
    ).toEqual([
      ["address", '{"city":"A&B"}'],
      ["ids", "1"],
      ["ids", "2"],
      ["list", "1,2"],
      ["json", "[1]"],
    ]);
  });

  test("text is not encoded twice, and an empty list is not lost", async () => {
    const encoding = {
      json: { contentType: "application/json" },
      words: { contentType: "text/plain" },
      items: { style: "deepObject" },
    };
    expect(await pairs({ json: '{"a":1}', words: ["a", "b"], items: [] }, encoding)).toEqual([
      ["json", '{"a":1}'],
      ["words", "a"],
      ["words", "b"],
      ["items", ""],
    ]);
  });

  test.each([FORM, "application/json", "multipart/form-data"])(
    "a field of %s cannot override the method",
    async (type) => {
      expect((await post(bodyOf({ type: "object" }, type), { _method: "DELETE" })).decision).toBe("invalid");
    },
  );
});

describe("files", () => {
  const file = { filename: "a.bin", contentType: "image/png", base64: bytes.toString("base64") };
  const arrived = ["a.bin", "image/png", bytes];

  test("multipart carries lists of files, JSON parts and exact line breaks", async () => {
    const schema = {
      type: "object",
      properties: { files: { type: "array", items: { $ref: "#/components/schemas/File" } } },
    };
    const body = { files: [file, { base64: "" }], meta: { a: 1 }, note: "a\nb", tags: ["x", "y"] };
    const { sent } = await post(bodyOf(schema, "multipart/form-data"), body, {
      components: { schemas: { File: binary } },
    });
    expect(await partsOf(sent)).toEqual([
      ["files", arrived],
      ["files", ["files", "application/octet-stream", Buffer.alloc(0)]],
      ["meta", '{"a":1}'],
      ["note", "a\nb"],
      ["tags", "x"],
      ["tags", "y"],
    ]);
    expect(sent.text).toContain('name="meta"\r\nContent-Type: application/json');
  });

  test.each([
    ["3.1's contentMediaType", { type: "string", contentMediaType: "image/png" }, {}],
    ["3.1's empty schema", {}, { contentType: "image/*" }],
    ["a union", { anyOf: [binary, { type: "null" }] }, {}],
  ])("%s marks a file", async (_how, f, encoding) => {
    const requestBody = bodyOf({ type: "object", properties: { f } }, "multipart/form-data", {
      encoding: { f: encoding },
    });
    expect(await partsOf((await post(requestBody, { f: file }, { openapi: "3.1.0" })).sent)).toEqual([["f", arrived]]);
    expect((await post(requestBody, { f: "text" }, { openapi: "3.1.0" })).decision).toBe("invalid");
  });

  test("Swagger 2's formData is multipart with a file, and URL-encoded without", async () => {
    const send = (parameters, body) =>
      callOnce(operation("POST /x", { parameters }, { openapi: undefined, swagger: "2.0" }), { body });
    const tags = { name: "tags", in: "formData", type: "array", items: { type: "string" } };
    expect(await partsOf((await send([{ name: "f", in: "formData", type: "file" }], { f: file })).sent)).toEqual([
      ["f", arrived],
    ]);
    expect((await send([tags], { tags: ["a", "b"] })).sent.text).toBe("tags=a,b");
  });

  test("a file name cannot add a header or a part", async () => {
    const requestBody = bodyOf({ properties: { f: binary } }, "multipart/form-data");
    const { sent } = await post(requestBody, { f: { ...file, filename: 'a"\r\nX-Evil: 1' } });
    expect(sent.text).toContain('filename="a%22%0D%0AX-Evil: 1"\r\n');
    expect((await post(requestBody, { f: { ...file, contentType: "a/b\r\nX-Evil: 1" } })).decision).toBe("invalid");
  });

  test("a binary body is the file's bytes, and damaged base64 is refused", async () => {
    const requestBody = bodyOf(binary, "application/octet-stream");
    const { sent } = await post(requestBody, file);
    expect([sent.bytes, sent.headers["content-type"]]).toEqual([bytes, "image/png"]);
    expect((await post(requestBody, { base64: "data:image/png;base64,AAAA" })).text).toBe(
      '"body.base64" is not valid base64.',
    );
  });
});

test.each([FORM, "multipart/form-data"])("an exploded field of %s cannot pose as another", async (type) => {
  const requestBody = bodyOf({ properties: { amount: {}, meta: {} } }, type, { encoding: { meta: { style: "form" } } });
  expect((await post(requestBody, { meta: { Amount: 9 } })).decision).toBe("invalid");
  expect((await post(requestBody, { amount: 1, meta: { note: 9 } })).decision).toBe("ok");
});
