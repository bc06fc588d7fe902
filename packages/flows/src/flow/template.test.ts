import fc from "fast-check";
import { expect, test } from "vitest";
import { fill, fillJson, namesIn, toTemplate } from "./template.ts";

const resolveInputs = (values) => new Map(Object.entries(values));
const text = fc.string({ unit: fc.constantFrom("$", "{", "}", "${", "who", "Ann", "é", " ", "$&", "\\", ".") });

test("any text, made a template and filled again, is the same text", () => {
  fc.assert(
    fc.property(text, text, (written, who) => {
      const values = resolveInputs({ who });
      expect(fill(toTemplate(written, values), values)).toBe(written);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test("a value stays data, though it looks like a placeholder", () => {
  expect(fill("${a} ${b}", resolveInputs({ a: "${b}", b: "$&" }))).toBe("${b} $&");
});

test("only whole words become a name, and the longest value first", () => {
  const values = resolveInputs({ first: "Ann", whole: "Ann Lee" });
  expect(toTemplate("Ann Lee, Ann and Anna", values)).toBe("${whole}, ${first} and Anna");
});

test("in JSON, a placeholder on its own takes its value's type", () => {
  const body = { age: "${age}", note: "aged ${age}", price: "$${age}", kept: "${$}{age}" };
  expect(namesIn(body)).toEqual(["age", "age", "age"]);
  expect(fillJson(body, resolveInputs({ age: 3 }))).toEqual({ age: 3, note: "aged 3", price: "$3", kept: "${age}" });
});
