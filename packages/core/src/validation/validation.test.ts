import { textOf } from "@yamkit/testing";
import { describe, expect, test } from "vitest";
import { pipelineOf, tool } from "../../test/fixtures.ts";
import { textResult } from "../index.ts";
import { INTEGER_AS_STRING } from "../internal.ts";

/** What the tool received, or the text of the refusal. */
async function send(properties, args, { schema = {}, ...rest } = {}) {
  let received;
  const run = async (given) => {
    received = given;
    return textResult("");
  };
  const inputSchema = { type: "object", properties, additionalProperties: false, ...schema };
  const result = await pipelineOf([tool("t", { inputSchema, run, ...rest })]).call("t", args);
  return result.isError ? textOf(result).replace("Invalid arguments for t:\n", "") : received;
}

describe("errors", () => {
  const item = { type: "object", properties: { price: { type: "number", minimum: 0 } }, required: ["price"] };

  test.each([
    [{ order: { enum: ["asc", "desc"] } }, { order: "up" }, '- "order" must be one of "asc", "desc"'],
    [{ limit: { type: "integer" } }, { limt: 1 }, '- "limt" is unknown. Did you mean "limit"?'],
    [{ a: {}, b: {} }, { colour: 1 }, '- "colour" is unknown. Allowed: "a", "b"'],
    [{ n: { type: ["integer", "null"] } }, { n: "x" }, '- "n" must be integer or null'],
    [
      { items: { items: item } },
      { items: [{ price: -1 }, {}] },
      '- "items[0].price" must be >= 0\n- "items[1].price" is required',
    ],
    [{ v: { anyOf: [{ type: "string" }, { type: "integer" }] } }, { v: true }, '- "v" must be string or integer'],
    [{ v: { anyOf: [item, { type: "string", enum: [""] }] } }, { v: { price: -1 } }, '- "v.price" must be >= 0'],
    [
      { v: { anyOf: [{ required: ["a"] }, { required: ["b"] }] } },
      { v: {} },
      '- "v.a" is required; or "v.b" is required',
    ],
    [{ v: { oneOf: [{ type: "number" }, { type: "integer" }] } }, { v: 1 }, '- "v" must fit exactly one of its forms'],
  ])("%j with %j says: %s", async (properties, args, message) => {
    expect(await send(properties, args)).toBe(message);
  });

  test("thousands of faults give a short answer", async () => {
    const answer = await send(
      { ids: { items: { type: "integer" } } },
      { ids: Array.from({ length: 50_000 }, () => "x") },
    );
    expect(answer.split("\n")).toHaveLength(11);
  });

  test("an inherited name does not stand in for a required argument", async () => {
    expect(await send({}, {}, { schema: { required: ["constructor"] } })).toBe('- "constructor" is required');
  });

  test("a schema that cannot be compiled refuses the call", async () => {
    expect(await send({ a: { $ref: "#/nowhere" } }, {})).toMatch(/cannot be checked, so the tool was not run/);
  });
});

test("defaults are not filled in, and decimal multiples hold", async () => {
  expect(await send({ a: { default: 1 }, price: { multipleOf: 0.01 } }, { price: 19.99 })).toEqual({ price: 19.99 });
});

describe("JSON in a string", () => {
  const text = '{"a":1}';

  test.each([
    [{ type: "object" }, { a: 1 }],
    [{ properties: { a: {} } }, { a: 1 }],
    [{ anyOf: [{ type: "object" }, { type: "null" }] }, { a: 1 }],
    [{ $ref: "#/$defs/thing" }, { a: 1 }],
    [{ type: "string" }, text],
    [{ type: ["object", "string"] }, text],
    [{ anyOf: [{ type: "object" }, { type: "string" }] }, text],
    [{ anyOf: [{ type: "object" }, {}] }, text],
    [{}, text],
  ])("under %j it arrives as %j", async (schema, value) => {
    expect(await send({ v: schema }, { v: text }, { schema: { $defs: { thing: { type: "object" } } } })).toEqual({
      v: value,
    });
  });

  test("it is parsed at any depth, and then checked", async () => {
    const v = { type: "object", properties: { ids: { type: "array", items: { type: "integer" } } } };
    expect(await send({ v }, { v: { ids: "[1,2]" } })).toEqual({ v: { ids: [1, 2] } });
    expect(await send({ v }, { v: '{"ids":[true]}' })).toBe('- "v.ids[0]" must be integer');
    expect(await send({ v }, { v: "{broken" })).toBe('- "v" must be object');
  });
});

describe("large integers", () => {
  const int64 = { type: ["integer", "string"], pattern: INTEGER_AS_STRING, minimum: 1 };

  test("digits become the integer, and bounds apply to it", async () => {
    expect(await send({ id: int64 }, { id: "9007199254740993" })).toEqual({ id: 9007199254740993n });
    expect(await send({ id: { type: "integer" } }, { id: "-9007199254740993" })).toEqual({ id: -9007199254740993n });
    expect(await send({ id: int64 }, { id: "12" })).toEqual({ id: 12 });
    expect(await send({ id: int64 }, { id: "0" })).toBe('- "id" must be >= 1');
    expect(await send({ id: { type: "string" } }, { id: "12" })).toEqual({ id: "12" });
  });

  test.each(["00", "-0", `-1${"0".repeat(200)}`, "1\n"])(
    "the spelling %j does not slip past a bound as a string",
    async (id) => {
      expect(await send({ id: int64 }, { id })).toMatch(/"id" must/);
    },
  );

  test.each(["9007199254740993", "-9007199254740993", "123456789012345678901234567890", "1e999"])(
    "the number %s is refused as rounded",
    async (number) => {
      expect(await send({ v: {} }, JSON.parse(`{"v":{"ids":[${number}]}}`))).toMatch(
        /"v.ids\[0\]" is too large.*Send it as a string/,
      );
    },
  );

  test("a measurement is not taken for a rounded integer", async () => {
    expect(await send({ v: { type: "number" } }, { v: 6.02e23 })).toEqual({ v: 6.02e23 });
  });
});

test("an alias becomes its name, and cannot be given beside it", async () => {
  const rest = { argumentAliases: new Map([["$top", "top"]]) };
  expect(await send({ top: { maximum: 5 } }, { $top: 2 }, rest)).toEqual({ top: 2 });
  expect(await send({ top: { maximum: 5 } }, { $top: 9 }, rest)).toBe('- "top" must be <= 5');
  expect(await send({ top: {} }, { $top: 2, top: 3 }, rest)).toMatch(/the same argument/);
});

test("a key called __proto__ stays data", async () => {
  const received = await send({ v: {} }, JSON.parse('{"v":{"__proto__":{"admin":true}}}'));
  expect(JSON.stringify(received)).toBe('{"v":{"__proto__":{"admin":true}}}');
});

describe("limits", () => {
  const nested = (levels) => JSON.parse(`${"[".repeat(levels)}${"]".repeat(levels)}`);

  test("64 levels pass, and one more does not", async () => {
    expect(await send({ v: {} }, { v: nested(63) })).toEqual({ v: nested(63) });
    expect(await send({ v: {} }, { v: nested(64) })).toMatch(/limit of 64 levels/);
    expect(await send({ v: {} }, { v: nested(20_000) })).toMatch(/limit of 64 levels/);
  });

  test("8 MB pass, and more do not", async () => {
    expect((await send({ v: {} }, { v: "x".repeat(8 * 2 ** 20 - 20) })).v).toHaveLength(8 * 2 ** 20 - 20);
    expect(await send({ v: {} }, { v: "é".repeat(4 * 2 ** 20) })).toMatch(/limit of 8 MB/);
  });
});

describe("patterns", () => {
  const hostile = `${"a".repeat(200)}!`;

  test("one that backtracks for ever gets the right answer", async () => {
    expect(await send({ v: { pattern: "^(a+)+$" } }, { v: hostile })).toBe('- "v" must match pattern "^(a+)+$"');
  });

  test("two in one schema are told apart", async () => {
    expect(await send({ a: { pattern: "^a$" }, b: { pattern: "^b$" } }, { a: "a", b: "b" })).toEqual({
      a: "a",
      b: "b",
    });
  });

  test("lookahead works, and is stopped if it runs away", async () => {
    expect(await send({ v: { pattern: "^(?=.*\\d)\\w+$" } }, { v: "abc" })).toMatch(/must match pattern/);
    expect(await send({ v: { pattern: "^(?=.*\\d)\\w+$" } }, { v: "ab1" })).toEqual({ v: "ab1" });
    expect(await send({ v: { pattern: "^(?=a)(a+)+$" } }, { v: hostile })).toMatch(/took more than 1000 ms/);
  });
});

test("large ids that round alike are still unique, and large amounts are still multiples", async () => {
  const ids = { uniqueItems: true, items: { type: "integer" } };
  expect(
    (await send({ ids }, { ids: ["1234567890123456789", "1234567890123456790", "1234567890123456791"] })).ids,
  ).toHaveLength(3);
  expect(await send({ ids }, { ids: ["1234567890123456789", "1234567890123456789"] })).toMatch(/duplicate items/);
  expect(await send({ v: { multipleOf: 0.01 } }, { v: 1234567890.12 })).toEqual({ v: 1234567890.12 });
  expect(await send({ v: { multipleOf: 0.01 } }, { v: 1234567890.125 })).toBe('- "v" must be a multiple of 0.01');
});
