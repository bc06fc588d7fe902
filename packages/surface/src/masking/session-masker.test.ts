import { expect, test } from "vitest";
import { quote } from "../scene/quote.ts";
import { findHiddenSpans, replaceSpans } from "./align.ts";
import { SessionMasker } from "./session-masker.ts";

/** Masks sources as if masking had made `masked` of them. */
const open = (sources, masked, masker = new SessionMasker()) =>
  masker.open(sources, { draft: async () => ({ masked, show: String }) });

test.each([
  ["a value with the separator in it", '1,"Lee, Ann",x', '1,"<NAME_1>",x', ["Lee, Ann"]],
  ["a value that begins as a token does", "pw <Sesame> ok", "pw <SECRET_1_k3x9> ok", ["<Sesame>"]],
  ["numbers in JSON", '{"a":1234,"b":56}', '{"a":"<SECRET_1>","b":"<SECRET_2>"}', ["1234", "56"]],
  ["a last value that ends as the text does", "Hi Ann B. Lee.", "Hi <NAME_1>.", ["Ann B. Lee"]],
  ["base64 that was rewritten", "a=YW5uQHguaW8= b", "a=PEVNQUlMXzE+ b", ["YW5uQHguaW8="]],
  ["text that looked like a token", "x <NAME_1> y", "x <TEXT_1> y", ["<NAME_1>"]],
])("a text is aligned with its masked form: %s", (_, text, masked, values) => {
  const spans = findHiddenSpans(text, masked);
  expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(values);
  expect(replaceSpans(text, spans)).toBe(masked);
});

test("no cut of a text shows any of a hidden value", async () => {
  const write = (first, second) => `say "hi"\t[r1] \u202e to ${first} or \\ ${second} now`;
  const text = write("QQ@QQ.QQ", 'Z"Z Z\\Z');
  const masker = await open([text], [write("<EMAIL_1>", "<SECRET_1>")]);
  for (let length = 1; length < text.length; length++) {
    expect(masker.maskQuotations(`- text ${quote(text, length)}`)).not.toMatch(/[QZ]/);
    expect(masker.maskQuotations(`the text is ${quote(`…${text.slice(length)}`)}.`)).not.toMatch(/[QZ]/);
  }
  expect(masker.maskQuotations(quote(text))).toBe(quote(write("<EMAIL_1>", "<SECRET_1>")));
});

test("a beginning that two values share gets the token of neither", async () => {
  const masker = await open(["to ann@a.io\nto ann@b.io"], ["to <EMAIL_1>\nto <EMAIL_2>"]);
  expect(masker.maskQuotations('"to ann@…" "to ann@b…"')).toBe('"to ……" "to <EMAIL_2>…"');
});

test("a field is told from another with the same value, and a key may be masked", async () => {
  const masker = await open(
    [{ id: "42", pin: "42", "a@b.io": { pin: "7" } }],
    [{ id: "42", pin: "<SECRET_1>", "<EMAIL_1>": { pin: "<SECRET_2>" } }],
  );
  expect(masker.maskQuotations('"id": "42" "pin": "42" "a@b.io" "pin": "7" status "4"')).toBe(
    '"id": "42" "pin": "<SECRET_1>" "<EMAIL_1>" "pin": "<SECRET_2>" status "4"',
  );
});

test("texts that a row joins are traced one by one, also when the page is gone", async () => {
  const session = new SessionMasker();
  const row = '"Ann Lee admin | | 42 | Oslo" mark "n L"';
  const masked = '"<NAME_1> admin | | <SECRET_1> | Oslo" mark "<NAME_1>"';
  const first = await open(
    [{ Name: "Ann Lee", PIN: "42" }, "admin", "Oslo"],
    [{ Name: "<NAME_1>", PIN: "<SECRET_1>" }, "admin", "Oslo"],
    session,
  );
  expect(first.maskQuotations(row)).toBe(masked);
  expect((await open(["Bye"], ["Bye"], session)).maskQuotations(row)).toBe(masked);
});
