import { bodyOf } from "@yamkit/testing";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { operation, createTools } from "../../test/fixtures.ts";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });

/** The tool's input schema, compiled by an Ajv with none of the gateway's settings. */
async function compiled(schema, schemas = {}, openapi = "3.0.3") {
  const { op } = await createTools(
    operation("POST /x", { requestBody: bodyOf(schema) }, { openapi, components: { schemas } }),
  );
  const validate = new Ajv2020({ strictTypes: false, strictTuples: false, validateFormats: false }).compile(
    op.inputSchema,
  );
  return { inputSchema: op.inputSchema, takes: (body) => validate({ body }) };
}

const schemas = {
  Name: { type: "string", maxLength: 3 },
  Closed: { type: "object", properties: { a: { type: "string" } }, additionalProperties: false },
  Stored: { type: "object", properties: { id: ref("Id"), name: ref("Name") } },
  Id: { type: "string", readOnly: true },
  Pet: { oneOf: [ref("Cat")], discriminator: { propertyName: "kind" }, properties: { kind: { type: "string" } } },
  Cat: { allOf: [ref("Pet"), { properties: { lives: { type: "integer" } } }] },
  Tree: { type: "object", properties: { left: { allOf: [ref("Tree")], nullable: true }, size: { type: "integer" } } },
  Base: { properties: { next: ref("Base") } },
  Derived: { allOf: [ref("Base"), { properties: { next: ref("Derived"), n: { type: "integer" } } }] },
  Loop: ref("Loop"),
};

test.each([
  ["nullable", { type: "string", nullable: true, enum: ["a"] }, [null, "a"], ["b"]],
  ["nullable without a type", { nullable: true, oneOf: [{ type: "string" }] }, [null, "a"], [1]],
  ["nullable beside a $ref", { ...ref("Name"), nullable: true }, [null, "a"], ["long"]],
  ["x-nullable", { type: "integer", "x-nullable": true }, [null], ["a"]],
  ["boolean exclusiveMaximum", { maximum: 5, exclusiveMaximum: true, minimum: 1, exclusiveMinimum: false }, [1], [5]],
  ["bounds in quotes", { type: "integer", minimum: "1" }, [1], [0]],
  ["overlapping oneOf", { oneOf: [{ type: "number" }, { type: "integer" }] }, [1], ["a"]],
  [
    "a closed part of allOf",
    { allOf: [ref("Closed"), { properties: { b: { type: "integer" } } }] },
    [{ a: "x", b: 1 }],
    [{ c: 1 }, { b: "x" }],
  ],
  ["bounds in two parts", { allOf: [{ minimum: 1 }, { minimum: 5 }, { minimum: 2 }] }, [5], [3]],
  [
    "readOnly required by another part",
    { allOf: [ref("Stored"), { required: ["id", "name"] }] },
    [{ name: "a" }, { id: "1", name: "a" }],
    [{}],
  ],
  [
    "readOnly required by a branch",
    { properties: { id: ref("Id") }, oneOf: [{ required: ["id", "a"] }] },
    [{ a: 1 }],
    [{}],
  ],
  ["a parent that lists its children", ref("Pet"), [{ lives: 9 }], [{ lives: "x" }]],
  ["recursion through allOf", ref("Tree"), [{ left: { left: null } }], [{ left: { left: { size: "x" } } }]],
  [
    "an overridden recursive property",
    ref("Derived"),
    [{ next: { next: { n: 1 } } }],
    [{ next: { next: { n: "x" } } }],
  ],
  ["a $ref to itself", { type: "object", properties: { a: ref("Loop") } }, [{ a: 1 }], [1]],
  ["required: true on a property", { properties: { a: { type: "string", required: true } } }, [{ a: "x" }], [{ a: 1 }]],
  ["unquoted strings in an enum", { type: "string", enum: [1, true] }, ["1", "true"], [1]],
  ["an enum meant for the items", { type: "array", items: { type: "string" }, enum: ["a"] }, [["a"]], [["b"]]],
  ["an unknown type", { type: "Money", minimum: 0 }, [1, "a"], [-1]],
  ["needless escapes", { pattern: "^\\_[\\w-.\\:]+\\-{$" }, ["_a.-:-{"], ["a"]],
  ["a Java pattern", { pattern: "\\A\\p{Alpha}[\\p{Digit}_]\\z" }, ["a1"], ["11"]],
  ["a pattern between slashes", { pattern: "/^a+$/" }, ["aa"], ["b"]],
  ["a pattern that JavaScript cannot run", { type: "string", pattern: "(?i)a++" }, ["b"], [1]],
  [
    "properties named like keywords",
    { properties: { example: { type: "integer" }, nullable: { type: "integer" }, $ref: { type: "integer" } } },
    [{ example: 1 }],
    [{ example: "a" }, { nullable: "a" }, { $ref: "a" }],
  ],
  [
    "a $ref inside an example",
    { type: "string", example: { $ref: "#/missing" }, "x-thing": { $ref: "#/missing" } },
    ["a"],
    [1],
  ],
  ["int64", { type: "integer", format: "int64" }, [1, "9007199254740993"], ["a"]],
])("%s", async (_title, schema, good, bad) => {
  const { takes } = await compiled(schema, schemas);
  expect([good.map(takes), bad.map(takes)]).toEqual([good.map(() => true), bad.map(() => false)]);
});

test("constraints beside a $ref count from 3.1 on", async () => {
  const schema = { ...ref("Name"), minLength: 2 };
  expect((await compiled(schema, schemas, "3.0.3")).takes("a")).toBe(true);
  const { takes } = await compiled(schema, schemas, "3.1.0");
  expect(["a", "ab", "long"].map(takes)).toEqual([false, true, false]);
});

test("3.1's $id, $anchor, $defs and boolean schemas are resolved", async () => {
  const Order = {
    $id: "https://schemas.invalid/order",
    properties: {
      count: { $ref: "#/$defs/count" },
      code: { $ref: "code" },
      note: { $ref: "#note" },
      any: true,
      never: false,
    },
    $defs: { count: { type: "integer" }, note: { $anchor: "note", type: "string" } },
  };
  const Code = { $id: "https://schemas.invalid/code", const: "A" };
  const { takes, inputSchema } = await compiled({ $ref: "https://schemas.invalid/order" }, { Order, Code }, "3.1.0");
  expect(
    [{ count: 1, code: "A", note: "n", any: 1 }, { count: "x" }, { code: "B" }, { note: 1 }, { never: 1 }].map(takes),
  ).toEqual([true, false, false, false, false]);
  expect(inputSchema.properties.body.properties.any).toEqual({});
});

test("a definition used once is written in place, and one used twice is shared", async () => {
  const { inputSchema } = await compiled(
    { properties: { a: ref("Closed"), b: { ...ref("Closed"), description: "B" }, c: ref("Stored") } },
    schemas,
  );
  expect(inputSchema.properties.body.properties).toEqual({
    a: { $ref: "#/$defs/Closed" },
    b: { $ref: "#/$defs/Closed", description: "B" },
    c: { type: "object", properties: { name: schemas.Name } },
  });
  expect(inputSchema.$defs).toEqual({ Closed: schemas.Closed });
});

test("a spec in which every type reaches every other gives a bounded schema", async () => {
  const count = 5000;
  const link = (index) => ref(`T${index % count}`);
  const graph = Array.from({ length: count }, (_, index) => [
    `T${index}`,
    { type: "object", properties: { a: link(index * 2 + 1), b: link(index * 2 + 2), n: { type: "integer" } } },
  ]);
  const { inputSchema, takes } = await compiled(link(0), Object.fromEntries(graph));
  expect(JSON.stringify(inputSchema).length).toBeLessThan(100_000);
  expect([takes({ a: { b: { n: 1 } } }), takes({ a: { b: { n: "x" } } })]).toEqual([true, false]);
});

test("format: password beside a $ref is kept in 3.0 too", async () => {
  expect((await compiled({ ...ref("Name"), format: "password" }, schemas)).inputSchema.properties.body.format).toBe(
    "password",
  );
});

test("descriptions lose their HTML and link targets, and schemas their examples and extensions", async () => {
  const description =
    '<p>See <a href="https://x.invalid">the <code>id</code></a> &amp; [docs](https://x.invalid/a).</p><ul><li>Give <id></li></ul>';
  const { inputSchema } = await compiled({
    type: "string",
    description,
    example: "a",
    "x-internal": 1,
    title: "T",
    xml: {},
  });
  expect(inputSchema.properties.body).toEqual({ type: "string", description: "See the `id` & docs.\n- Give <id>" });
});

test("a schema that is written out twice is given once", async () => {
  const currency = () => ({ type: "string", enum: Array.from({ length: 100 }, (_, index) => `c${index}`) });
  const { inputSchema, takes } = await compiled({
    properties: { from: { ...currency(), description: "From" }, to: { items: currency() } },
  });
  expect(JSON.stringify(inputSchema).match(/c99/g)).toHaveLength(1);
  expect(inputSchema.properties.body.properties.from.description).toBe("From");
  expect([{ from: "c1", to: ["c2"] }, { from: "x" }, { to: ["x"] }].map(takes)).toEqual([true, false, false]);
});
