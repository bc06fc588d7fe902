import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ConfigMasker, MaskingProfile, NoopMasker } from "./index.ts";

const SEEDED = { seed: 1, numRuns: 1000 };

async function streamed(masker, chunks) {
  const out = [];
  for await (const text of ReadableStream.from(chunks).pipeThrough(masker.restoreStream())) out.push(text);
  return out;
}

/** A masker that has seen `value`. */
function after(value, options?) {
  const masker = new ConfigMasker(undefined, options);
  masker.mask(value);
  return masker;
}

describe("is masked, and comes back as it was", () => {
  test.each([
    [
      { note: "call Oluwaseun Adeyemi", firstName: "Oluwaseun", last_name: "Adeyemi" },
      {
        note: expect.stringMatching(/^call( <NAME_\d>)+$/),
        firstName: expect.stringMatching(/^<NAME_\d>$/),
        last_name: expect.stringMatching(/^<NAME_\d>$/),
      },
    ],
    [{ phone: 14155550132 }, { phone: "<PHONE_1>" }],
    [
      { phone: 14155550132n, "First Name": "李", emails: ["a@intra", { b: "c@intra" }] },
      { phone: "<PHONE_1>", "First Name": "<NAME_1>", emails: ["<EMAIL_1>", { b: "<EMAIL_2>" }] },
    ],
    [
      { customer: { name: { given: "Mara", family: "Okafor" } }, product: { name: "Blue Mug" } },
      { customer: { name: { given: "<NAME_1>", family: "<NAME_2>" } }, product: { name: "Blue Mug" } },
    ],
    [{ payload: '{"email":"mara@example.com"}' }, { payload: '{"email":"<EMAIL_1>"}' }],
    [{ "mara@example.com": { visits: 3 } }, { "<EMAIL_1>": { visits: 3 } }],
    ["name;email\r\nZyx Qwv;zyx@example.com\r\n", "name;email\r\n<NAME_1>;<EMAIL_1>\r\n"],
    ["/find?first_name=Zyx&limit=5", "/find?first_name=<NAME_1>&limit=5"],
    ["mara12345678@example.com", "<EMAIL_1>"],
    ["josé@example.com", "<EMAIL_1>"],
    ["(415) 555-0132", "<PHONE_1>"],
    ["+44 20 7946 0958", "<PHONE_1>"],
    ["415-555-0132 415-555-0133", "<PHONE_1> <PHONE_2>"],
    [{ customer: { name: "zyx" } }, { customer: { name: "<NAME_1>" } }],
    ["CORP\\ann@example.com", "CORP\\<EMAIL_1>"],
    ["transfer to BE68 5390 0754 7034 failed", "transfer to <IBAN_1> failed"],
    ["pay UA213223130000026007233566001", "pay <IBAN_1>"],
    ["card 4111 1111 1111 1111, SSN 536-22-8726, from 203.0.113.9", "card <CARD_1>, SSN <SSN_1>, from <IP_1>"],
    [`key ghp_${"a1B2".repeat(9)} leaked`, "key <SECRET_1> leaked"],
    ["She lives at 221 Baker Street.", "She lives at <ADDRESS_1>."],
    ['{"id":9007199254740993,"email":"a@example.com"}', '{"id":9007199254740993,"email":"<EMAIL_1>"}'],
    ['{"phone":14155550132}', '{"phone":"<PHONE_1>"}'],
    ["no user mara@example.com", "no user <EMAIL_1>"],
  ])("%o", (value, masked) => {
    const masker = new ConfigMasker();
    const result = masker.mask(value);
    expect(result).toEqual(masked);
    expect(masker.restore(result)).toEqual(value);
  });
});

test.each([
  "seen at 1767139200003",
  { accountId: "481516234200", file: "logs/481516234200_20260101T000000Z.json.gz" },
  { repository: { name: "Grace", sha: "4111111111111111", created: "2026-01-01T10:00:00Z", amount: 4155550132 } },
  "a".repeat(2 ** 20),
  "1".repeat(2 ** 20),
  "a.".repeat(2 ** 19),
])("harmless value %# is left alone", (value) => {
  expect(new ConfigMasker().mask(value)).toEqual(value);
});

describe("memory", () => {
  test.each(["ADEYEMI rang", "/users?q=Oluwaseun%20Adeyemi", "?q=Ad%E9yemi", "ask adeyemi"])(
    "hides %j later",
    (text) => {
      const masker = after({ fullName: "Oluwaseun Adeyemi" });
      const masked = masker.mask(text);
      expect(masked).not.toMatch(/adeyemi|oluwaseun/i);
      expect(masker.restore(masked)).toBe(text);
    },
  );

  test("a value keeps its token, and stats count values without showing them", () => {
    const masker = after("ann@example.com");
    expect(masker.mask("bob@example.com, cc ann@example.com")).toBe("<EMAIL_2>, cc <EMAIL_1>");
    expect(masker.stats()).toEqual({ EMAIL: 2 });
  });

  test("neither detect nor a fork shares state", () => {
    const masker = after({ lastName: "Qwvzyx" });
    masker.detect("bob@example.com");
    expect([masker.stats(), masker.fork().mask("Qwvzyx")]).toEqual([{ NAME: 1 }, "Qwvzyx"]);
  });

  test("a trimmed value is forgotten, and its number is not given out again", () => {
    const masker = after(["a@example.com", "b@example.com"]);
    masker.restore("<EMAIL_1>");
    expect(masker.trim(1)).toBe(1);
    expect(masker.restore("<EMAIL_1> <EMAIL_2>")).toBe("a@example.com <EMAIL_2>");
    expect(masker.mask("c@example.com")).toBe("<EMAIL_3>");
  });
});

describe("restoring", () => {
  test("text that looks like a token comes back as that text", () => {
    const masker = after({ firstName: "Mara" });
    const masked = masker.mask({ note: "it says <NAME_1>" });
    expect(masker.restore(masked)).toEqual({ note: "it says <NAME_1>" });
  });

  test.each(["<email_1>", "&lt;EMAIL_1&gt;", "EMAIL_1", "\\<EMAIL\\_1\\>"])("%s", (written) => {
    expect(after("ann@example.com").restore(`to ${written}.`)).toBe("to ann@example.com.");
  });

  test("a token that was URL-encoded gives a value that is too", () => {
    expect(after("+44 20 7946 0958").restore("?p=%3CPHONE_1%3E")).toBe("?p=%2B44%2020%207946%200958");
  });

  test("a stream holds back only what may be a token", async () => {
    const out = await streamed(after("ann@example.com"), ["Hi ", "<EMA", "IL_1>", " bye"]);
    expect(out).toEqual(["Hi ", "ann@example.com", " bye"]);
  });

  test("<NAME_1> is no part of <NAME_10>", () => {
    const masker = after("abcdefghij".split("").map((letter) => ({ firstName: `Zz${letter}` })));
    expect(masker.restore("<NAME_1> <NAME_10> NAME_10")).toBe("Zza Zzj Zzj");
  });

  test("a name with quotes and $& lands in valid JSON", () => {
    const name = 'Ann "$&" O\\Neil';
    expect(JSON.parse(after({ firstName: name }).restore('{"to":"<NAME_1>"}'))).toEqual({ to: name });
  });

  test("one vault's tagged token is unknown to another", () => {
    const [one, other] = [after("", { tagged: true }), after("bob@example.com", { tagged: true })];
    const token = one.mask("ann@example.com");
    expect(token).toMatch(/^<EMAIL_1_[a-z\d]{4}>$/);
    expect([other.restore(token), other.tokensIn(token)]).toEqual([token, [{ token, kind: "EMAIL", isKnown: false }]]);
  });

  test("a vault of version 1 carries a conversation on", () => {
    const vault = {
      version: 1,
      counters: { NAME: 1 },
      entries: [{ token: "<NAME_1>", kind: "NAME", text: "Qwvzyx", type: "string" }],
    };
    expect(JSON.parse(JSON.stringify(after({ lastName: "Qwvzyx" }).exportVault()))).toEqual(vault);
    const masker = new ConfigMasker(undefined, { vault });
    expect([masker.restore("<NAME_1>"), masker.mask(["Qwvzyx rang", { lastName: "Other" }])]).toEqual([
      "Qwvzyx",
      ["<NAME_1> rang", { lastName: "<NAME_2>" }],
    ]);
    expect(() => new ConfigMasker(undefined, { vault: { ...vault, counters: {} } })).toThrow("damaged");
    expect(() => new ConfigMasker(undefined, { vault: { ...vault, version: 2 } })).toThrow("version 1");
  });

  test("NoopMasker changes nothing", async () => {
    const masker = new NoopMasker();
    expect([masker.mask("ann@example.com"), await streamed(masker, ["<EMA", "IL_1>"])]).toEqual([
      "ann@example.com",
      ["<EMA", "IL_1>"],
    ]);
  });
});

describe("for any input", () => {
  const piece = fc.oneof(
    fc.constantFrom("ann@example.com", "Mara Okafor", "OKAFOR", "+44 20 7946 0958", "4111111111111111", "203.0.113.9"),
    fc.constantFrom("<NAME_1>", "EMAIL_1", "&lt;email_2&gt;", "<TEXT_1>", "<", ">", "_1", "NAME", "\\", "%20"),
    fc.constantFrom(
      " ",
      "\n",
      ",",
      '"',
      "😀",
      "{",
      "}",
      "[",
      "]",
      ":",
      "name,email\n",
      "?email=",
      "a%40b.co",
      '{"phone":14155550132}',
      "$&",
    ),
    fc.string({ unit: "grapheme", maxLength: 3 }),
  );
  const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
  const key = fc.oneof(
    fc.constantFrom("firstName", "email", "phone", "note", "customer", "name", "id", "__proto__"),
    text,
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(text, fc.integer(), fc.constantFrom(14155550132, 1.5, true, null)),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.array(fc.tuple(key, tie("value")), { maxLength: 3 }).map((entries) => Object.fromEntries(entries)),
      tie("value").map((inner) => JSON.stringify(inner)),
    ),
  }));

  test("restore undoes mask, over several calls", () => {
    const property = fc.property(
      fc.array(fc.oneof(value, fc.record({ phone: fc.bigInt() })), { maxLength: 3 }),
      fc.boolean(),
      (values, tagged) => {
        const masker = new ConfigMasker(undefined, { tagged });
        expect(values.map((each) => masker.mask(each)).map((masked) => masker.restore(masked))).toEqual(values);
      },
    );
    fc.assert(property, SEEDED);
  });

  test("a stream gives the same text wherever it is split", async () => {
    const masker = after(["ann@example.com", "bob@example.com", { firstName: "Mara" }]);
    const property = fc.asyncProperty(text, fc.array(fc.nat(60)), async (tail, offsets) => {
      const whole = `Hi ${tail}`;
      const cuts = [0, ...offsets.sort((a, b) => a - b)];
      const chunks = cuts.map((cut, index) => whole.slice(cut, cuts[index + 1]));
      expect((await streamed(masker, chunks)).join("")).toBe(masker.restore(whole));
    });
    await fc.assert(property, SEEDED);
  });

  test("offsets count UTF-16 units", () => {
    const emoji = fc.string({ unit: fc.constantFrom("😀", "👩‍👩‍👧", "🇳🇬", " ", "İ ") });
    const property = fc.property(emoji, emoji, (before, between) => {
      const whole = `${before} ann@example.com ${between} QWVZYX`;
      const spans = after({ lastName: "Qwvzyx" }).detect(whole);
      expect(spans.map(({ start, end }) => whole.slice(start, end))).toEqual(["ann@example.com", "QWVZYX"]);
    });
    fc.assert(property, SEEDED);
  });
});

test("a cycle, or a value past a limit, is refused", () => {
  const masker = new ConfigMasker(MaskingProfile.builtIn());
  const cycle = { list: [] };
  cycle.list.push(cycle);
  expect(() => masker.mask(cycle)).toThrow("contains itself");
  expect(() => masker.mask(JSON.parse("[".repeat(300) + "]".repeat(300)))).toThrow("limit of 256 levels");
  expect(() => masker.mask("a".repeat(2 ** 26))).toThrow("limit of 64 million characters");
  expect(() => masker.mask(new Map())).toThrow("A Map is not JSON");
});
