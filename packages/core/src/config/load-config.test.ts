import { folderWith } from "@yamkit/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { ConfigError } from "../index.ts";
import { loadConfig, policyConfig, rateLimitConfig } from "../config.ts";

const schema = z.strictObject({
  version: z.string().optional(),
  policy: policyConfig.optional(),
  rateLimit: rateLimitConfig.optional(),
});

async function load(name, text, env = {}) {
  const path = folderWith({ [name]: text });
  return loadConfig(path(name), schema, env).catch((error) => {
    if (!(error instanceof ConfigError)) throw error;
    return error.message.replace(path(name), name);
  });
}

const clean = {
  version: "1.0",
  policy: { deny: ["a*"] },
  rateLimit: { global: { rps: 2 }, perCaller: { rps: 2, burst: 3 } },
};

test.each([
  ["c.json", `\uFEFF${JSON.stringify(clean, null, 2).replaceAll("\n", "\r\n")}`],
  [
    "c.json",
    '// note\n{"version": 1.0, /* x */ "policy": {"deny": ["a*",],}, "rateLimit": {"global": {"rps": 2}, "perCaller": {"rps": 2, "burst": 3}},}',
  ],
  [
    "c.yaml",
    "\uFEFF---\r\nversion: 1.0\r\npolicy:\r\n  deny: [a*] # x\r\nrateLimit:\r\n  global: &slow { rps: 2 }\r\n  perCaller:\r\n    <<: *slow\r\n    burst: 3\r\n",
  ],
  [
    "config",
    "x-base: &base { version: 1.0 }\n<<: *base\npolicy: { deny: [a*] }\nrateLimit: { global: { rps: 2 }, perCaller: { rps: 2, burst: 3 } }",
  ],
  [
    "c.yml",
    'version: "1.0"\rpolicy: { deny: [a*] }\rrateLimit:\r  global: { rps: "2" }\r  perCaller: { rps: 2, burst: 3 }\r',
  ],
])("%s as people save it gives the clean settings", async (name, text) => {
  expect((await load(name, text)).settings).toEqual(clean);
});

test("a list whose items are all commented out is empty, and so opens nothing", async () => {
  expect((await load("c.yml", "policy:\n  allow:\n  # - getPet\nrateLimit:\n")).settings).toEqual({
    policy: { allow: [] },
    rateLimit: {},
  });
});

test.each([
  ["c.json", '{\n"policy": {\n"denny": []}}', 'c.json:3 policy.denny: unknown key "denny". Did you mean "deny"?'],
  [
    "c.yaml",
    "policy:\n  allow: []\n  read_only: true",
    'c.yaml:3 policy.read_only: unknown key "read_only". Did you mean "readOnly"?',
  ],
  [
    "c.yaml",
    "rateLimit:\n  perTool:\n    a: { perMinute: 1 }",
    'c.yaml:3 rateLimit.perTool.a.perMinute: unknown key "perMinute". Valid keys: rps, burst.',
  ],
  ["c.json", '{"policy": {"deny": ["a"],\n"deny": []}}', 'c.json:2 repeated key "deny". Merge the two into one.'],
  ["c.yaml", "policy:\n  deny: [a]\n  deny: []", 'c.yaml:3 repeated key "deny". Merge the two into one.'],
  ["c.json", '{"policy": {\n"deny" ["a"]}}', "c.json:2:8 invalid JSON: colon expected."],
  [
    "c.json",
    "{\n“policy”: {}}",
    "c.json:2:1 invalid JSON: unexpected text; keys and strings need straight double quotes.",
  ],
  [
    "c.yaml",
    "policy:\n  deny:\n    - *Payroll",
    "c.yaml:3 *Payroll names no anchor. If it is a pattern, put it in quotes.",
  ],
  [
    "c.yaml",
    "policy:\n  deny:\n    - *",
    'c.yaml:3 YAML reads a leading * as an alias. Put the pattern in quotes: "*".',
  ],
  ["c.yaml", "policy:\n\tdeny: []", "c.yaml:2 invalid YAML: Tabs are not allowed as indentation."],
  ["c.yaml", "policy:\n  readOnly: yes", "c.yaml:2 policy.readOnly: must be true or false."],
  ["c.yaml", "policy:\n  mode: allow", 'c.yaml:2 policy.mode: must be one of "allowlist", "denylist".'],
  ["c.yaml", "policy:\n  deny: a", "c.yaml:2 policy.deny: must be a list."],
  ["c.yaml", "rateLimit:\n  global: { rps: 0 }", "c.yaml:2 rateLimit.global.rps: must be more than 0."],
  ["c.yaml", "rateLimit:\n  global: { burst: 2 }", "c.yaml:2 rateLimit.global.rps: this key is required."],
  ["c.json", "```json\n{}\n```", "c.json:1 starts with a Markdown fence. Remove the lines with ```."],
  ["c.yaml", "version:\u00a0a\npolicy: {}", expect.stringMatching(/^c.yaml:1 .*no-break space/)],
  ["c.json", " \n", "c.json is empty."],
  ["c.json", "[]", "c.json:1 must be a set of keys and values."],
  ["c.json", "[".repeat(100_000), "c.json is nested too deeply to read."],
  ["c.json", Buffer.from('{"é": 1}', "latin1"), "c.json is not UTF-8 text. Save it with the UTF-8 encoding."],
])("a fault gets one line with its place (%#)", async (name, text, message) => {
  expect(await load(name, text)).toEqual(message);
});

test("aliases that expand without bound are refused", async () => {
  const levels = Array.from({ length: 12 }, (_, n) => `x-${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
  expect(await load("c.yaml", `x-0: &a0 [x]\n${levels.join("\n")}`)).toMatch(
    /^c.yaml invalid YAML: Excessive alias count/,
  );
});

test("a variable is read where the config names it, and a pasted token is not printed", async () => {
  const { context } = await load("c.yaml", "\nversion: a", { SET: "value\r\n", EMPTY: "" });
  expect(context.variable("SET")).toBe("value");
  expect(() => context.at("version").variable("UNSET")).toThrow("c.yaml:2 version: the variable UNSET is not set.");
  expect(() => context.variable("EMPTY")).toThrow("the variable EMPTY is empty.");
  expect(() => context.variable("ghp_0123456789abcdefghij")).toThrow(/^(?!.*ghp_).*not its value/);
});
