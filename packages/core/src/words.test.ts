import { SPLIT_NAMES } from "@yamkit/testing";
import { expect, test } from "vitest";
import { splitWords } from "./words.ts";

test.each(SPLIT_NAMES)("%j has the words %j", (name, words) => {
  expect(splitWords(name).join(" ").toLowerCase()).toBe(words);
});

test("a number can stay on its word", () => {
  expect(splitWords("putS3Object_v2 404", { keepsNumbers: true })).toEqual(["put", "S3", "Object", "v2", "404"]);
});
