import { expect, test } from "vitest";
import { plainProse } from "./prose.ts";

test.each([
  "Reads /v1/<table>/<th>, and gives a List<B>.",
  "Put it in `<summary>` and close with `</summary>`.",
  "A sample:\n```yaml\na:\n  b:\n    - <p>c</p>\n```",
])("placeholders and code stay as they are: %j", (text) => {
  expect(plainProse(text)).toBe(text);
});

test("markup around code goes", () => {
  expect(plainProse("<p>See <b>[`a  b`](https://x.invalid)</b>.<br>")).toBe("See `a  b`.");
});

test.each([
  ["a &lt;b&gt; &amp; &#233;&#xE9;&nbsp;c", "a <b> & éé c"],
  ["beyond 16 bits: &#128512;", "beyond 16 bits: 😀"],
  ["&amp;lt; is decoded once", "&lt; is decoded once"],
  ["/list?a=1&copy=2&reg=3&amp=4", "/list?a=1&copy=2&reg=3&amp=4"],
  ["`&lt;` in code", "`&lt;` in code"],
])("an entity is decoded only in prose, and with its semicolon: %j", (text, expected) => {
  expect(plainProse(text)).toBe(expected);
});
