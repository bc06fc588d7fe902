import { expect, test } from "vitest";
import { takeWithinBytes } from "./byte-budget.ts";
import { describeNode, oneLine, quote, quotedLine, shorten } from "./quote.ts";

test.each([
  ["quotes and line breaks", 'a "b"\nc', String.raw`"a \"b\"\nc"`],
  ["what looks like a ref", "Pay [r12]", String.raw`"Pay \[r12\]"`],
  ["a terminal's escapes", "\u001b[2J\u009b", String.raw`"\u001b[2J\u009b"`],
  ["a line separator and a change of direction", "a\u2028b\u202e", '"a\\u2028b\\u202e"'],
  ["an invisible tag character", "\u{e0041}", '"\\udb40\\udc41"'],
  ["no joiner", "👩\u200d💻", '"👩\u200d💻"'],
])("quoting escapes %s", (_, text, quoted) => {
  expect(quote(text)).toBe(quoted);
});

test.each([
  ["write to ann@example.com", 24, "write to ann@example.com"],
  ["write to ann@example.com", 15, "write to…"],
  ["a verylongwordindeed", 10, "a verylong…"],
])("%j in %i characters is %j", (text, length, short) => {
  expect(shorten(text, length)).toBe(short);
});

test("text without quotes stays on its line", () => {
  expect(oneLine("a\r\n- button [r1]")).toBe(String.raw`a - button \[r1\]`);
  expect(quotedLine("a\tb\rc")).toBe("> a\tb c");
});

test.each([
  [{ role: "button", name: "Save" }, 'button "Save"'],
  [{ role: "button", name: "", attributes: { icon: "trash" } }, 'button with the icon "trash"'],
  [{ role: "button", name: "" }, "button"],
])("%j is described as %s", (node, words) => {
  expect(describeNode(node)).toBe(words);
});

test.each([
  [["ab", "cd", "e"], 6, ["ab", "cd"]],
  [["éé", "cd"], 7, ["éé"]],
  [["abcdefghijklmnop", "q"], 12, ["abcd…"]],
])("of %j, %i bytes hold %j", (items, bytes, lines) => {
  expect(takeWithinBytes(items, bytes, String)).toEqual(lines);
});
