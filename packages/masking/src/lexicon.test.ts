import { expect, test } from "vitest";
import { isListedName, isOrdinaryWord } from "./lexicon.ts";

test.each([
  ["English words", "platform test will billing"],
  ["computing words", "api docs admin frontend"],
  ["software and bots", "github gitea dependabot jenkins kubernetes"],
  ["words of other languages", "kunde Rechnung cliente équipe equipe projekt klant"],
])("%s are ordinary", (_, words) => {
  expect(words.split(" ").filter((word) => !isOrdinaryWord(word))).toEqual([]);
});

test("names are listed, and not ordinary", () => {
  const words = ["okafor", "Oluwaseun", "PETER", "maria", "josé", "jose", "lindqvist"];
  expect(words.filter((word) => isOrdinaryWord(word) || !isListedName(word))).toEqual([]);
});

test("a word can be both, or neither", () => {
  for (const word of ["mark", "baker"]) expect([isOrdinaryWord(word), isListedName(word)]).toEqual([true, true]);
  expect([isOrdinaryWord("qwvzyx"), isListedName("qwvzyx")]).toEqual([false, false]);
});
