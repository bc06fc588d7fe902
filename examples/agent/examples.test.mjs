import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const run = (file) =>
  execFileSync(process.execPath, [fileURLToPath(new URL(file, import.meta.url))], { env: {}, encoding: "utf8" });

test("the quick start shows the model tokens, and the person values", () => {
  const [seen, answer] = run("quick-start.mjs").split("You see:");
  expect(seen).toContain('{"id":7,"name":"<NAME_1>","email":"<EMAIL_1>","phone":"<PHONE_1>"}');
  expect(answer.trim()).toBe("Mara Okafor now has the phone (415) 555-0132.");
});

test("a custom source and filter give each department its tools", () => {
  expect(run("custom-source.mjs")).toBe(
    "sales has findCustomers; an update is denied\nsupport has findCustomers and updateCustomer; an update is ok\n",
  );
});
