import { folderWith } from "@yamkit/testing";
import { expect, test } from "vitest";
import { ConfigMasker, MaskingProfile } from "../index.ts";

const fromYaml = (text) => MaskingProfile.fromYaml(folderWith({ "p.yml": text })("p.yml"));

const PROFILE = `kinds: [NAME, PHONE, BADGE]
columnRules: { NAME: [owner, payee], BADGE: [badge no] }
regexRules: { PHONE: 'ext\\. ?\\d{3,5}', BADGE: ['B-\\d+'] }
skipFields: [sku]
`;

test.each([
  ["as it is", PROFILE],
  ["with a BOM and CRLF", `\ufeff${PROFILE.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\ufeff${PROFILE}`, "utf16le")],
])("a profile's rules add to the detectors of its kinds, %s", async (_name, text) => {
  const masker = new ConfigMasker(await fromYaml(text));
  expect(
    masker.mask({ Payee: "zz", badgeNo: 7, note: "B-12 ext. 4411 (415) 555-0132 a@example.com", sku: "B-12" }),
  ).toEqual({
    Payee: "<NAME_1>",
    badgeNo: "<BADGE_1>",
    note: "<BADGE_2> <PHONE_1> <PHONE_2> a@example.com",
    sku: "B-12",
  });
});

test("a profile in another encoding is refused, since its rules would match nothing", async () => {
  const latin1 = Buffer.from("columnRules: { NAME: [propriétaire] }", "latin1");
  await expect(fromYaml(latin1)).rejects.toThrow(/p.yml cannot be read: it is not UTF-8 text\.$/);
});

test("a JSON profile may have comments", async () => {
  const path = folderWith({ "p.json": '{\n\t// only these\n\t"kinds": ["EMAIL",],\n}' })("p.json");
  expect([...(await MaskingProfile.fromJson(path)).kinds]).toEqual(["EMAIL"]);
});

test.each([
  ["kinds: [NAME]\ncolumnRule: {}", /p.yml:2 .*columnRule/],
  ["kinds:\n  - NAME\n  - EMIAL", /p.yml:3 .*EMIAL/],
  ["regexRules:\n  PHONE:", /p.yml:2 .*would do nothing/],
  ["\nkinds:\u00a0[NAME]", /p.yml:2 .*no-break space/],
  ["```yaml\nkinds: [NAME]\n```", /p.yml:1 .*Markdown fence/],
  ["keepValues:\n  - Jenkins\n  - ''", /p.yml:3 keepValues: must be text/],
  ["skipFields:\n  - id\n  - users.*.name", /p.yml:3 skipFields: .*wildcard/],
  ["kinds: []", /p.yml:1 kinds/],
  ["kinds: [NAME]\ncolumnRules:\n  PHONE: [mobile]", /p.yml:3 .*PHONE/],
  ["regexRules:\n  PHONE: '(?<=a)b('", /p.yml:2 regexRules.PHONE/],
  ['regexRules:\n  PHONE: "\\d+"', /p.yml:2 .*backslash must be doubled/],
])("%j is an error with its line", async (text, message) => {
  await expect(fromYaml(text)).rejects.toThrow(message);
});

test("a pattern that would backtrack without end runs", () => {
  const masker = new ConfigMasker(MaskingProfile.fromObject({ kinds: ["RUN"], regexRules: { RUN: "(a+)+b" } }));
  expect(masker.mask(`${"a".repeat(5000)} ab`)).toBe(`${"a".repeat(5000)} <RUN_1>`);
});

test("a detector from code runs beside the built-in ones", () => {
  const first = { kinds: ["FIRST"], detect: () => [{ start: 0, end: 1, kind: "FIRST" }] };
  expect(new ConfigMasker(MaskingProfile.builtIn({ detectors: [first] })).mask("x a@example.com")).toBe(
    "<FIRST_1> <EMAIL_1>",
  );
});

test("keepValues are read as they are written", async () => {
  const profile = await fromYaml("keepValues: [Jenkins, 007, no]");
  expect(profile.keepValues).toEqual(["Jenkins", "007", "no"]);
});

test("a path names a nested field and a table's column alike", async () => {
  const masker = new ConfigMasker(await fromYaml("columnRules: { NAME: [dog.title] }"));
  expect(masker.mask([{ dog: [{ title: "rx" }], title: "ok" }, "id,dog.title\n1,qz\n"])).toEqual([
    { dog: [{ title: "<NAME_1>" }], title: "ok" },
    "id,dog.title\n1,<NAME_2>\n",
  ]);
});
