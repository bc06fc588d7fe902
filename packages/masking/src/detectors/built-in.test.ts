import { expect, test } from "vitest";
import { mergeSpans } from "../text/spans.ts";
import { CERTAIN, LIKELY } from "./built-in.ts";

const DETECTORS = [...CERTAIN, ...LIKELY].filter(({ kinds }) => !kinds.includes("NAME"));

/** The text with each find as «KIND value». */
function mark(text, detectors = DETECTORS) {
  let marked = text;
  for (const { start, end, kind } of mergeSpans(
    detectors.flatMap((detector) => [...detector.detect(text)]),
  ).toReversed()) {
    marked = `${marked.slice(0, start)}«${kind} ${text.slice(start, end)}»${marked.slice(end)}`;
  }
  return marked;
}

test.each([
  "Use card «CARD 4532.0198.7654.3215» please",
  "«CARD 4111.1111.1111.1111», «CARD 4111 1111 1111 1111» 123",
  "pay «IBAN NL91 ABNA 0417 1643 00» or «IBAN MT84MALT011000012345MTLCAST001S»",
  "Driver's License: «ID_NUMBER F4820917» (OR)",
  "Passport number: «ID_NUMBER K73019482» I think",
  "my passport (UK) is «ID_NUMBER 533380006».",
  "**Tax ID:** «ID_NUMBER 83-4019274»",
  "Meu CPF é «ID_NUMBER 318.274.905-60», pode conferir?",
  "Personalausweisnummer «ID_NUMBER T22000129»",
  "mi DNI es «ID_NUMBER 12345678-A»",
  "«ID_NUMBER 390.533.447-05», «ID_NUMBER 54362315K», «ID_NUMBER X2482300W», «ID_NUMBER RCCMNL83S18D969H»",
  "«ID_NUMBER 2 95 10 99 126 111 93», «ID_NUMBER 880320-0016», «ID_NUMBER AB 12 34 56 C», «ID_NUMBER 1112.22.333»",
  "«ID_NUMBER 85.07.30-033.28», «ID_NUMBER 756.9217.0769.85»",
  "het BSN van de klant: «ID_NUMBER 111222333»",
  "Das Finanzamt kennt ihn als «ID_NUMBER 36574261809»",
  "Bank account: «BANK_ACCOUNT 7730194826», sort code «BANK_ACCOUNT 20-45-77»",
  "Kontonummer «BANK_ACCOUNT 532013000» bei der Bank",
  "wire it through «BANK_ACCOUNT 021000021»",
  "born on «BIRTH_DATE 17 March 1984».",
  "born in Leeds on «BIRTH_DATE March 17th, 1984», DOB: «BIRTH_DATE 03/17/84»",
  "her birthday is «BIRTH_DATE 17 March».",
  "geboren am «BIRTH_DATE 17. März 1984», née le «BIRTH_DATE 1er août 1984», nato il «BIRTH_DATE 17/03/1984»",
  "nacida el «BIRTH_DATE 17 de marzo de 1984», nascido em «BIRTH_DATE 17/03/1984», geboren op «BIRTH_DATE 17-03-1984»",
  "She lives at «LOCATION 48.856614, 2.352222» now",
  "my username is «USERNAME imoss84».",
  "@«USERNAME imoss84» please ask @«USERNAME tvollmer». (cc @«USERNAME zorv-b»)",
  "the password is «SECRET hunter2!», and my PIN is «SECRET 4829».",
  "Wohne in der «ADDRESS Lindenstraße 8, 60311 Frankfurt», Telefon «PHONE 069 90009841».",
  "«ADDRESS 221 Baker Street, London» Phone «PHONE 020 7946 0958»",
  "«ADDRESS 12 Dauphin Street, Mobile, AL 36602»",
  "«ADDRESS 12 Herzl Street, Tel Aviv»",
  "postgres://app:«SECRET p@ss/w0rd»@db:5432/app",
  "redis://:«SECRET a/b@c»@cache",
  "amqp://a:«SECRET one»@h1,amqp://b:«SECRET two»@h2",
  "Authorization: Basic «SECRET YWRhOmh1bnRlcjI=»",
  'curl -H "Authorization: token «SECRET 9fcb1158165773dd»"',
  "from «IP 2001:db8::8a2e:370:7334» and «IP 203.0.113.9»",
])("%s", (marked) => {
  expect(mark(marked.replace(/«\w+ |»/g, ""))).toBe(marked);
});

test.each([
  "order 390.533.447-06, lot 54362315A, batch 111222333, 021000021",
  "passport 2031-01-01, a passport for 2 people, account number unknown",
  "The project was born in 1984, and the birthday party is on Friday",
  "the store is at 48.856614, 2.352222",
  "the password is required, and the login is broken",
  "Basic authentication and Bearer tokens",
  "@here: install @types/node",
  "/**\n * @param a\n */\n@dataclass\nclass A\n@keyframes spin {",
  "postgres://app:${DB_PASSWORD}@db/app",
  "http://localhost:3000/@scope/pkg, docker://alpine:3.18@sha256:ab",
  "ssh://git@git.example/platform/api.git",
])("finds nothing in %s", (text) => {
  expect(mark(text)).toBe(text);
});

test("a password in a URL ends at the host, though the path has an @", () => {
  const secrets = DETECTORS.filter(({ kinds }) => kinds.includes("SECRET"));
  expect(mark("https://ida:pw@git.example/u/ida@pottery.example", secrets)).toBe(
    "https://ida:«SECRET pw»@git.example/u/ida@pottery.example",
  );
});

test.each([
  ["", "ghp_", ""],
  ["", "sk-", ""],
  ["", "eyJhbGciOi.eyJzdWIi.", ""],
  ["Bearer ", "", ""],
  ["mysql://app:", "", "@db"],
  ["", "-----BEGIN PRIVATE KEY-----\n", ""],
])("a long secret after %j%j is found to its end", (before, prefix, after) => {
  const secret = `${prefix}${"a1B2".repeat(10_000)}`;
  expect(mark(before + secret + after)).toBe(`${before}«SECRET ${secret}»${after}`);
});

test("every detector has a name to explain it by", () => {
  expect(DETECTORS.filter(({ name }) => !name)).toEqual([]);
});
