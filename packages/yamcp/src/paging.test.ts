import { textOf } from "@yamkit/testing";
import { expect, test } from "vitest";
import { connect, remoteShop } from "../test/fixtures.ts";

const COUNT = 1500;
const ids = Array.from({ length: COUNT }, (_, id) => id);
const emailFor = (id) => `user${id}@example.com`;

const FORMATS = {
  list: {
    write: (rows) => ({ body: { items: rows.map((id) => ({ id, email: emailFor(id) })), total: rows.length } }),
    read: (page) => JSON.parse(page).items,
  },
  text: {
    write: (rows) => ({ body: rows.map((id) => `${id} was sent to ${emailFor(id)}\n`).join("") }),
    read: (page) => [...page.matchAll(/^(\d+) was sent to (.*)\n/gm)].map(([, id, email]) => ({ id: +id, email })),
  },
};

test.each([
  ["list", false],
  ["list", true],
  ["text", false],
  ["text", true],
])("the notes lead through a %s that keeps changing, exactly once (masking: %s)", async (format, masking) => {
  const { write, read } = FORMATS[format];
  const rows = [...ids];
  const settings = { masking, tools: { maxResultChars: 5000 } };
  const { upstream, path, audit } = await remoteShop(settings, () => write(rows));
  const { call } = await connect({ cwd: path(""), env: { ANN: "ann-token-value", BOB: "bob-token-value" } });

  const seen = [];
  let pages = 0;
  let _fields: string[] | undefined;
  do {
    const result = await call("getOrder", { id: 1, _fields });
    seen.push(...read(result.content[0].text));
    pages++;
    rows.splice(0, 3);
    const next = /"_fields": (.*)$/.exec(textOf(result))?.[1];
    _fields = next && JSON.parse(next);
  } while (_fields);

  expect(seen.map(({ id }) => id)).toEqual(ids);
  expect(pages).toBeGreaterThan(5);
  expect(upstream.requests).toHaveLength(1);
  await expect.poll(() => audit().length).toBe(pages);

  // What the last page showed is good in a call.
  const { email } = seen.at(-1);
  expect(email.startsWith("<EMAIL_")).toBe(masking);
  await call("createOrder", { body: { email } });
  expect(JSON.parse(upstream.requests[1].text)).toEqual({ email: emailFor(COUNT - 1) });
});
