import fc from "fast-check";
import { expect, test } from "vitest";
import { runAtOnce } from "../slices.ts";
import { scanJson } from "./scan-json.ts";

const compact = (text) => runAtOnce(scanJson(text))?.text;

function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

test("a text is JSON exactly when JSON.parse takes it", () => {
  const pieces = [
    ...'[]{},:"\\ \n\f-+.e01'.split(""),
    '"a"',
    '"a":',
    "[]",
    "true",
    "nul",
    "\\u00e9",
    "\\u0",
    "\\x",
    "\uFEFF",
  ];
  const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join(""));
  const damaged = fc
    .tuple(fc.json({ maxDepth: 3 }), fc.nat(), fc.nat(1), fc.constantFrom("", ...pieces))
    .map(([text, at, removed, added]) =>
      text
        .split("")
        .toSpliced(at % text.length, removed, added)
        .join(""),
    );
  const property = fc.property(fc.oneof(soup, damaged), (text) => {
    expect(compact(text) !== undefined).toBe(isJson(text));
  });
  fc.assert(property, { seed: 1, numRuns: 10_000 });
});

test("only the space between tokens goes", () => {
  const property = fc.property(
    fc.jsonValue({ stringUnit: "binary" }),
    fc.constantFrom(2, "\t", "\r\n"),
    (value, space) => {
      expect(compact(` ${JSON.stringify(value, null, space)}\n`)).toBe(JSON.stringify(value));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
