import { expect, test } from "vitest";
import { decodeValue } from "./decode.ts";

test.each([
  ["Ren%C3%A9e+Roy", "Renée Roy"],
  ["Ren&#233;e O&apos;Neil &amp; Ren&#xE9;", "Renée O'Neil & René"],
  ["&#x20BB7;田", "𠮷田"],
  ['Ren\\u00e9e \\"R\\" Roy', 'Renée "R" Roy'],
  ["%26amp; &amp;lt; &#37;41", "&amp; &lt; %41"],
])("%j is decoded once, to %j", (text, expected) => {
  expect(decodeValue(text, "NAME")).toBe(expected);
});

test.each(["?a=1&copy=2&amp=3", "Smith & Sons; Ltd", "&#xD800;"])("%j stands for nothing else", (text) => {
  expect(decodeValue(text, "NAME")).toBeUndefined();
});
