import { ORDINARY_NAMES, SECRET_NAMES, SPLIT_NAMES } from "@yamkit/testing";
import { expect, test } from "vitest";
import { ConfigMasker } from "./index.ts";
import { wordsOfKey } from "./words.ts";

const masked = (name) => new ConfigMasker().mask({ [name]: "4711" })[name];

test.each(SPLIT_NAMES)("%j has the words %j, as in core", (name, words) => {
  expect(wordsOfKey(name).join(" ")).toBe(words);
});

test.each(SECRET_NAMES)("%s is a secret's name, as in core", (name) => {
  expect(masked(name)).toBe("<SECRET_1>");
});

test.each(ORDINARY_NAMES)("%s is not, as in core", (name) => {
  expect(masked(name)).toBe("4711");
});
