import { textOf } from "@yamkit/testing";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { pipelineOf, tool } from "../test/fixtures.ts";
import { Masking, textResult } from "./index.ts";
import { computeBudget } from "./internal.ts";

afterEach(() => vi.useRealTimers());

const CAP = 3000;
const numbers = (count) => Array.from({ length: count }, (_, n) => n);

/** A pipeline whose tool `list` answers with `reply(n)` at its nth run. */
function listing(reply = () => numbers(5000), { rules = {}, ...options } = {}) {
  const run = vi.fn(async (_args, { hide }) => {
    hide("named-by-the-tool");
    const value = reply(run.mock.calls.length);
    return { ...textResult(typeof value === "string" ? value : JSON.stringify(value)), upstreamStatus: 200 };
  });
  const budget = computeBudget(undefined, CAP);
  const { call, records } = pipelineOf([tool("list", { fields: rules, run })], { budget, ...options });
  const read = async (args = {}, rest = {}) => {
    const result = await call("list", args, rest);
    const [data, note = ""] = result.content.map(({ text }) => text);
    const next = /"_fields": (.*)$/.exec(note)?.[1];
    expect(textOf(result).length).toBeLessThanOrEqual(CAP);
    return { data, note, next: next && JSON.parse(next) };
  };
  /** The data of each page, from following the notes. */
  const readAll = async (_fields?) => {
    const pages = [];
    for (let page = await read({ _fields }); ; page = await read({ _fields: page.next })) {
      pages.push(page.data);
      if (!page.next) return pages;
    }
  };
  return { read, readAll, run, records };
}

const LATER = { _fields: ["[900:]"] };

describe("a kept reply", () => {
  test("answers a later range with no request, says its age, and is audited", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { read, run, records } = listing((n) => numbers(5000).slice(n));
    await read({ a: 1, key: "named-by-the-tool" });
    vi.setSystemTime(Date.now() + 12_000);
    const { data, note } = await read({ key: "named-by-the-tool", a: 1, ...LATER });
    expect([JSON.parse(data)[0], run.mock.calls.length]).toEqual([901, 1]);
    expect(note).toMatch(/^From the reply of 12 seconds ago\. For fresh data, call without a range\./);
    expect(records[1]).toMatchObject({ decision: "ok", upstreamStatus: null });
    expect(JSON.stringify(records)).not.toContain("named-by-the-tool");
  });

  const vault = { mask: (value) => value, restore: (value) => value, tokensIn: () => [] };

  test.each([
    ["another caller", {}, { caller: { subject: "other" } }],
    ["other claims", {}, { caller: { subject: "tester", claims: { tenant: "b" } } }],
    ["other arguments", { page: 2 }, {}],
    ["a call with its own vault", {}, { vault }],
  ])("is not given to %s", async (_who, args, rest) => {
    const { read, run } = listing();
    await read();
    expect((await read({ ...args, ...LATER }, rest)).note).toContain("positions may have moved");
    expect(run).toHaveBeenCalledTimes(2);
  });

  test("outlives the renewal of its caller's token", async () => {
    const { read, run } = listing();
    await read({}, { caller: { subject: "ann", claims: { tenant: "a", exp: 1 } } });
    await read(LATER, { caller: { subject: "ann", claims: { tenant: "a", exp: 2 } } });
    expect(run).toHaveBeenCalledTimes(1);
  });

  test("goes with the vault that its tokens are in", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { read } = listing(undefined, { masking: new Masking(() => ({ ...vault }), { ttlSeconds: 60 }) });
    await read();
    expect((await read(LATER)).note).toContain("From the reply of");
    vi.setSystemTime(Date.now() + 61_000);
    expect((await read(LATER)).note).toContain("positions may have moved");
  });

  test("is still behind visibility and the field rules", async () => {
    let isVisible = true;
    const visibility = { isVisible: () => isVisible };
    const people = () => numbers(900).map((id) => ({ id, ssn: "LEAK" }));
    const { read, readAll, records } = listing(people, { visibility, rules: { never: ["ssn"] } });
    expect((await readAll()).join()).not.toContain("LEAK");
    isVisible = false;
    await read(LATER);
    expect(records.at(-1).decision).not.toBe("ok");
  });

  test("is replaced or dropped by a fresh call", async () => {
    const { read } = listing((n) => numbers(5000).slice(n));
    await read();
    await read();
    expect(JSON.parse((await read(LATER)).data)[0]).toBe(902);
    await read({ _fields: ["[0:5]"] });
    expect((await read(LATER)).note).toContain("positions may have moved");
  });

  test("lasts 15 minutes", async () => {
    vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
    const { read } = listing();
    await read();
    vi.advanceTimersByTime(15 * 60_000 - 1);
    expect((await read(LATER)).note).toContain("From the reply of");
    vi.advanceTimersByTime(1);
    expect((await read(LATER)).note).toContain("positions may have moved");
  });

  test("gives way to its caller's next 16, and not to another's", async () => {
    const { read } = listing();
    const other = { caller: { subject: "other" } };
    await read({}, other);
    for (const page of numbers(17)) await read({ page });
    expect((await read({ page: 1, ...LATER })).note).toContain("From the reply of");
    expect((await read({ page: 0, ...LATER })).note).toContain("positions may have moved");
    expect((await read(LATER, other)).note).toContain("From the reply of");
  });

  test("counts its draft towards the memory for all", async () => {
    const draft = async (masked) => ({ masked, bytes: 200 * 2 ** 20, show: (text) => text.replaceAll("901", "-1") });
    const { read } = listing(undefined, { masking: new Masking(() => ({ ...vault, draft })) });
    await read({ page: 1 });
    await read({ page: 2 });
    expect((await read({ page: 2, ...LATER })).data).toMatch(/^\[900,-1,902/);
    expect((await read({ page: 1, ...LATER })).note).toContain("positions may have moved");
  });
});

describe("following the notes", () => {
  const { shape } = fc.letrec((tie) => ({
    shape: fc.oneof(
      { maxDepth: 3 },
      fc.constant("id"),
      fc.record({ text: fc.integer({ min: 1, max: 900 }) }),
      fc.record({ list: fc.array(tie("shape"), { minLength: 1, maxLength: 3 }), size: fc.nat(40) }),
      fc.record({ map: fc.array(tie("shape"), { minLength: 1, maxLength: 3 }), size: fc.nat(40) }),
    ),
  }));

  /** Builds JSON of a shape. Each leaf is made of marks such as `#17;`, and no mark comes twice. */
  function build(plan, marks) {
    const mark = () => `#${marks.count++};`;
    if (plan === "id" || marks.count > 8000) return mark();
    if (plan.text) return numbers(plan.text).map(mark).join("");
    const kinds = plan.list ?? plan.map;
    const children = numbers(plan.size).map((n) => build(kinds[n % kinds.length], marks));
    return plan.list ? children : Object.fromEntries(children.map((child, n) => [n % 5 ? `k${n}` : `k[${n}]`, child]));
  }

  const listLeaves = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(listLeaves));
  const sortCharacters = (values) =>
    Buffer.from(values.flatMap(listLeaves).join("").replaceAll("…", "")).sort().toString();

  test("gives all of any JSON once", async () => {
    const property = fc.asyncProperty(shape, shape, async (first, second) => {
      const marks = { count: 0 };
      const reply = { first: build(first, marks), second: build(second, marks) };
      const pages = (await listing(() => reply).readAll()).map((page) => JSON.parse(page));
      const wholeMarks = pages.flatMap(listLeaves).flatMap((leaf) => leaf.match(/#\d+;/g) ?? []);
      expect(new Set(wholeMarks).size).toBe(wholeMarks.length);
      expect(sortCharacters(pages) === sortCharacters([reply])).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
  });

  test("gives picked items once, though picking skips some", async () => {
    const items = numbers(3000).map((id) => (id % 3 ? { id, other: "x" } : "skipped"));
    const pages = await listing(() => ({ items })).readAll(["items.id"]);
    expect(pages.flatMap((page) => JSON.parse(page).items)).toEqual(
      items.filter(({ id }) => id).map(({ id }) => ({ id })),
    );
  });

  test("gives the lines of NDJSON as they are", async () => {
    const text = `{ "a": 1 }\n{ "b": [${numbers(2000).join(", ")}] }\n`;
    expect((await listing(() => text).readAll()).join("")).toBe(text);
  });

  const tokens = numbers(900)
    .map((n) => `<NAME_${n}_k3x9>`)
    .join(" ");
  const readString = (page) => JSON.parse(page).text.replace(/…$/, "");
  const WHOLE_TOKENS = /^ ?(<\w+> ?)*$/;

  test("splits no token, and nor does a range that is written by hand", async () => {
    const plain = await listing(() => tokens).readAll();
    const { read, readAll } = listing(() => ({ text: tokens }));
    const inJson = (await readAll()).map(readString);
    const byHand = [];
    for (let from = 0; from < tokens.length; from += 1001)
      byHand.push(readString((await read({ _fields: [`text[${from}:${from + 1001}]`] })).data));
    for (const pages of [plain, inJson, byHand]) {
      expect(pages.join("")).toBe(tokens);
      for (const page of pages) expect(page).toMatch(WHOLE_TOKENS);
    }
  });

  test.each([
    ["in one line", (base64) => base64],
    ["in lines of 61", (base64) => base64.replace(/.{61}/g, "$&\n")],
  ])("gives base64 %s in parts that decode on their own", async (_how, layOut) => {
    const text = layOut(Buffer.from(tokens).toString("base64"));
    const pages = await listing(() => ({ text })).readAll();
    const decoded = pages.map((page) => Buffer.from(readString(page), "base64").toString());
    expect(decoded.join("")).toBe(tokens);
    for (const page of decoded) expect(page).toMatch(WHOLE_TOKENS);
  });
});

test("another call is answered while a large reply is being cut", async () => {
  const large = tool("large", { fields: {}, run: async () => textResult(`[${"[1,2],".repeat(1e6)}0]`) });
  const { call, records } = pipelineOf([large, tool("small")]);
  await Promise.all([call("large"), new Promise(setImmediate).then(() => call("small"))]);
  expect(records.map((record) => record.tool)).toEqual(["small", "large"]);
});
