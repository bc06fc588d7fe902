import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ConfigMasker } from "../index.ts";

const CSV =
  "id,full_name,ssn,note\n1,Xolani Qwabe,536224871,the first customer of the year\n2,Zorv Blarn,536224872,é?\n";

const encode = (text) => Buffer.from(text).toString("base64");
const decode = (base64) => Buffer.from(base64, "base64").toString();
const wrap = (base64, length, lineBreak) => base64.match(new RegExp(`.{1,${length}}`, "g")).join(lineBreak);

function start() {
  const masker = new ConfigMasker(undefined, { tagged: true });
  return { masker, token: masker.mask("ida@pottery.example") };
}

test("a file in base64 is masked inside, and an edit to it changes only that line", () => {
  const masker = new ConfigMasker();
  const shown = decode(masker.mask({ content: encode(CSV) }).content);
  expect(shown).toBe(
    "id,full_name,ssn,note\n1,<NAME_1>,<SSN_1>,the first customer of the year\n2,<NAME_2>,<SSN_2>,é?\n",
  );
  const sent = masker.restore({ content: encode(shown.replace("first", "best")) });
  expect(decode(sent.content)).toBe(CSV.replace("first", "best"));
});

describe("base64 is opened", () => {
  test.each([
    ["in JSON text, in lines of 60", (base64) => JSON.stringify({ content: `${wrap(base64, 60, "\n")}\n` })],
    ["in a log line", (base64) => `INFO ${JSON.stringify({ content: wrap(base64, 60, "\n") })}`],
    ["in an email", (base64) => `Content-Transfer-Encoding: base64\r\n\r\n${wrap(base64, 76, "\r\n")}\r\n--end`],
    ["in YAML", (base64) => `data:\n  file: |\n    ${wrap(base64, 64, "\n    ")}\nkind: Map\n`],
    ["in a data URL", (base64) => `![](data:text/csv;base64,${base64})`],
    ["in XML", (base64) => `<file>${base64}</file>`],
    ["inside base64", (base64) => encode(JSON.stringify({ file: base64 }))],
    [
      "in the alphabet of URLs",
      (base64) => `https://x.example/f/${Buffer.from(base64, "base64").toString("base64url")}`,
    ],
  ])("%s", (_where, place) => {
    const masker = new ConfigMasker();
    const text = place(encode(CSV));
    const masked = masker.mask(text);
    expect(masked).not.toContain(text.slice(-90, -50));
    expect(masker.stats()).toMatchObject({ SSN: expect.any(Number), NAME: expect.any(Number) });
    expect(masker.restore(masked)).toBe(text);
  });
});

test.each(["latin1", "utf16le"])("%s text that holds personal data becomes one token", (encoding) => {
  const masker = new ConfigMasker();
  const content = Buffer.from(CSV, encoding).toString("base64");
  const masked = masker.mask({ content });
  expect(masked.content).toMatch(/^<[A-Z]+_\d>$/);
  expect(masker.restore(masked)).toEqual({ content });
});

test("base64 with nothing personal stays, and a password in base64 is one token", () => {
  const value = { id: encode("04:User12345"), icon: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB", password: encode("a@b.co") };
  expect(new ConfigMasker().mask(value)).toEqual({ ...value, password: "<SECRET_1>" });
});

describe("a token that a model has encoded", () => {
  test.each([
    ["base64", encode],
    ["base64url", (text) => Buffer.from(`${text}???.`).toString("base64url")],
    ["base64 of JSON", (text) => encode(JSON.stringify({ text }))],
    ["a URL", encodeURIComponent],
  ])("in %s is restored", (_how, write) => {
    const { masker, token } = start();
    expect(masker.tokensIn(write(`to ${token}?`))).toEqual([{ token, kind: "EMAIL", isKnown: true }]);
    expect(masker.restore(write(`to ${token}?`))).toBe(write("to ida@pottery.example?"));
  });

  test.each([
    ["hex", (text) => Buffer.from(text).toString("hex")],
    ["hex", (text) => [...Buffer.from(text)].map((byte) => `0x${byte.toString(16)}`).join(", ")],
    ["hex", (text) => encode(Buffer.from(text).toString("hex"))],
    ["gzip", (text) => gzipSync(text.repeat(9)).toString("base64")],
    ["base64 that is not UTF-8 text", (text) => Buffer.from(text, "utf16le").toString("base64")],
    ["base64 that is not UTF-8 text", (text) => encode(`\x01\x02${text}`)],
    ["base64 that is not UTF-8 text", (text) => wrap(encode(text), 7, " ")],
    ["escapes", (text) => encodeURIComponent(encodeURIComponent(text))],
    ["escapes", (text) => text.replace(/./g, (char) => `&#${char.charCodeAt(0)};`)],
    ["escapes", (text) => text.replace("<", "=3C").replace(">", "=3E")],
  ])("in %s is reported, case %#", (encoding, write) => {
    const { masker, token } = start();
    const found = masker.tokensIn({ plain: token, content: write(`to ${token}`) });
    expect(found).toEqual([{ token, kind: "EMAIL", isKnown: true, encoding }]);
  });
});

test("any text in any style of base64 comes back as it was, and shows no address", () => {
  const piece = fc.constantFrom(
    "ida@pottery.example ",
    "<EMAIL_1>",
    "é",
    "😀",
    "???>>>",
    "\n",
    "a".repeat(30),
    '{"a":1}',
  );
  const styles = [(base64) => base64, (base64) => wrap(base64, 60, "\n"), (base64) => base64.replace(/=+$/, "")];
  const alphabet = fc.constantFrom("base64", "base64url");
  const property = fc.property(
    fc.array(piece, { minLength: 1 }),
    alphabet,
    fc.constantFrom(...styles),
    (pieces, letters, style) => {
      const masker = new ConfigMasker();
      const content = style(Buffer.from(pieces.join("")).toString(letters));
      const masked = masker.mask(JSON.stringify({ content }));
      expect(decode(JSON.parse(masked).content)).not.toContain("ida@");
      expect(masker.restore(masked)).toBe(JSON.stringify({ content }));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
