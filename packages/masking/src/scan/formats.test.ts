import { describe, expect, test } from "vitest";
import { markHidden } from "../../test/marked.ts";
import { ConfigMasker, MaskingProfile } from "../index.ts";

const LONG = "a1B2".repeat(30_000);

describe("fields are read", () => {
  test.each([
    ["in YAML's lists of records", "users:\n- name: «zorv»\n  role: admin\nproducts:\n- name: Blue Mug\n"],
    ["in a block of YAML", "privateKey: |\n  «aa1»\n  «bb2»\nport: 80\n"],
    ["in YAML's inline lists and maps", 'phones: [«4155550132», "«4155550133»"]\nowner: { first_name: "«zorv»" }\n'],
    ["in quoted YAML with a comment", "> user:\n>   last_name: '«zorv»' # new\n>   age: 3\n"],
    ["in pairs of YAML", "env:\n  - name: DB_PASSWORD\n    value: «aa1»\n  - name: MODE\n    value: fast\n"],
    ["in an INI file", "[db]\npassword = «aa 1»\nport = 80\n"],
    ["in a form's lines", "**First name:** «zorv»\nPhone: «555 0132» after six\nPlan: gold"],
    ["in JSON that was cut short", '{"customer":{"phones":["«4155550132»"],"last_name":"«zor»'],
    ["in JSON with comments", '{\n  // who\n  "customer": { "phones": [«4155550132», ], },\n}'],
    ["in Python's and Ruby's literals", "got {'user': {'phones': ['«4155550132»']}} and {:password => \"«aa1»\"}"],
    ["in each of two JSON values on a line", 'a {"phones":["«4155550132»"]} b {"phones":["«4155550133»"]} {3}'],
    ["after a log line that was cut", '{"password":{"a":"«b1»\n{"plan":"gold"}\n'],
    ["in JSON below the limit of depth", `${'{"a":'.repeat(300)}{"phones":["«4155550132»"]}${"}".repeat(300)}`],
    ["after a quote that is never closed", `{ a: 1, // it's ${"long ".repeat(20)}\n  phones: ["«4155550132»"] }`],
    ["in XML's attributes", '<customer name="«zorv»" plan="gold"/><add key="Password" value="«aa1»" />'],
    ["in XML's named fields", '<r><field name="last_name">«zorv»</field><field name="plan">gold</field></r>'],
    ["in XML's pairs", "<property><name>db.password</name><value>«aa1»</value></property>"],
    ["in a form's fields", '<html><script>if (a<b) go("x")</script><input type=password name=p value="«aa1»">'],
    ["in a URL inside a URL", "/in?next=%2Fcb%3Faccess_token%3D«aa1bb2»%26x%3D1"],
    ["however long an element is", `<u><password>«${LONG}»</password></u>`],
    ["however long a setting is", `run --x DB_PASSWORD=«${LONG}» now`],
    ["however long a quoted value is", `log password="«${LONG}»" now`],
  ])("%s", (_where, marked) => expect(markHidden(marked)).toBe(marked));
});

test.each([
  "interface User {\n  password: string;\n  firstName?: string;\n}",
  "const password = getPassword();\nconst user = { password: process.env.PW, firstName: user.first };",
  "def load(data, password):\n    if password:\n        raise TypeError(\n    token = next_token\n",
  "check(user, password, salt)\nsave(user, hash, salt)\nrun({\n  password: new_hash,\n})",
  "/**\n * @param name\n */\n    @classmethod\n    def load():",
  "usage: login <user> <password> [options]\n<b>bold</b>",
  "password: ${{ secrets.PW }}\nsecret: true\n",
])("code is left alone: %j", (text) => expect(markHidden(text)).toBe(text));

describe("a value is found in disguise, and comes back in it", () => {
  test.each([
    "mail «ida&#64;pottery.example» now",
    "?to=«ida%2540pottery.example»&x=1",
    "«ida@pot\u00adtery.example»",
    "card «４１１１ １１１１ １１１１ １１１１»",
    "call «+٤٤ ٢٠ ٧٩٤٦ ٠٩٥٨»",
    "«ida@\x1b[31mpottery\x1b[0m.example»",
    `${"x ".repeat(33)}«ida@pot=\r\ntery.example»`,
    "«jos=C3=A9@pottery.example»",
  ])("%j", (marked) => expect(markHidden(marked)).toBe(marked));
});

test("where kinds overlap, a secret wins", () => {
  const masker = new ConfigMasker();
  const masked = masker.mask({ url: "postgres://app:s3cr3tpw@db.internal/x", first_name: "s3cr3tpw" });
  expect(masked).toEqual({
    url: "postgres://app:<SECRET_1>@db.internal/x",
    first_name: expect.stringMatching(/^<SECRET_\d>$/),
  });
});

test("a value at the edge of a slice is found whole", () => {
  const key = `-----BEGIN PRIVATE KEY-----\n${"MIIEvQIBADANBgkq\n".repeat(200)}-----END PRIVATE KEY-----`;
  for (const length of [32_000, 32_750, 32_768]) {
    for (const value of [key, "+44 20 7946 0958"]) {
      const marked = `${"x ".repeat(length / 2)}«${value}» ${"y ".repeat(20_000)}`;
      expect(markHidden(marked)).toBe(marked);
    }
  }
});

test("a long text with nowhere to cut it comes back whole", () => {
  const masker = new ConfigMasker();
  const text = "a@b.co|".repeat(20_000);
  expect(masker.restore(masker.mask(text))).toBe(text);
});

test("skipped fields stay in every format, though their value is known", () => {
  const masker = new ConfigMasker(MaskingProfile.fromObject({ skipFields: ["sender"] }));
  masker.mask("a@b.co");
  for (const marked of [
    '{"sender":{"x":"a@b.co"},"to":"«a@b.co»"}',
    "sender,to\na@b.co,«a@b.co»\n",
    "sender: a@b.co\nto: «a@b.co»\n",
    "<sender>a@b.co</sender><to>«a@b.co»</to>",
  ])
    expect(markHidden(marked, masker)).toBe(marked);
});
