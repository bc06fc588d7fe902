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
