import { expect, test } from "vitest";
import { remoteShop, yamcp } from "../../test/fixtures.ts";

test("list says which tools are masked in their own way", async () => {
  const overrides = { getOrder: { masking: false }, createOrder: { masking: { profile: "m.yml", allowBinary: true } } };
  const { path } = await remoteShop({ masking: true, tools: { overrides } }, undefined, { "m.yml": "kinds: [EMAIL]" });
  const list = async (...flags) => (await yamcp(["list", ...flags], { cwd: path() })).stdout;
  expect(await list()).toMatch(/createOrder.*masked by m.yml; files pass unmasked\n.*getOrder.*not masked\n/);
  const entries = JSON.parse(await list("--json"));
  expect(entries.map(({ masking }) => masking)).toEqual([overrides.createOrder.masking, false, true]);
});
