import { readFileSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { connect, remoteShop, yamcp } from "../../test/fixtures.ts";

const env = { KEY: "k".repeat(32) };
const SECRET = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
const ORDER = { email: "mara@example.com", note: `use ${SECRET}` };

/** A log in which a client has read an order, and then sent its tokens and an address of its own in two new ones. */
async function withCalls(reply = () => ({ body: ORDER })) {
  const shop = await remoteShop({ masking: { keyEnv: "KEY", restoreSecretsTo: ["createOrder"] } }, reply);
  const server = await connect({ cwd: shop.path(), env });
  const order = JSON.parse((await server.call("getOrder", { id: 1 })).content[0].text);
  await server.call("createOrder", { body: order });
  await server.call("createOrder", { body: { email: "bob@example.com" } });
  const show = (flags, variables = env) => yamcp(["audit", "show", ...flags], { cwd: shop.path(), env: variables });
  const reveal = async (...flags) => parseLines((await show(["--reveal", "--json", ...flags])).stdout);
  return { ...shop, server, order, show, reveal };
}

const parseLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

test("the log holds no value in clear, and --reveal shows all but the secrets", async () => {
  const { path, order, show, reveal } = await withCalls();
  expect(readFileSync(path("audit.jsonl"), "utf8")).not.toMatch(/example\.com|ghp_/);
  expect((await show([])).stdout).toContain(order.email);
  expect((await show(["--reveal"])).stdout).toMatch(/"email":"mara@example.com".*\n.*"email":"bob@example.com"/);
  const lines = await reveal();
  expect(lines[1].args.body).toEqual({ email: ORDER.email, note: order.note });
  expect(lines[1].values).toEqual({ [order.email]: ORDER.email });
  expect(await reveal("--contains", "BOB@")).toMatchObject([{ args: { body: { email: "bob@example.com" } } }]);
  expect((await yamcp(["audit", "verify"], { cwd: path() })).stdout).toContain("Intact: 3 lines");
});

test("a missing key, a wrong key and values from another line each have their error", async () => {
  const { path, audit, show } = await withCalls();
  const failure = (code, text) => ({ code, stderr: expect.stringContaining(text) });
  expect(await show(["--reveal"], {})).toMatchObject(failure(2, "masking.keyEnv: the variable KEY is not set"));
  expect(await show(["--reveal"], { KEY: "x".repeat(32) })).toMatchObject(failure(2, "2 lines, from"));
  const elsewhere = (...flags) =>
    yamcp(["audit", "show", path("audit.jsonl"), "--reveal", ...flags], { cwd: "/", env });
  expect(await elsewhere()).toMatchObject(failure(2, "--key-env"));
  expect((await elsewhere("--key-env", "KEY")).stdout).toContain(ORDER.email);

  const [, first, second] = audit();
  writeFileSync(path("audit.jsonl"), JSON.stringify({ ...second, args: first.args, sealed: first.sealed }));
  const moved = await show(["--reveal"]);
  expect(moved).toMatchObject(failure(1, "the log was changed"));
  expect(moved.stdout).not.toContain("example.com");
});

test("a line's values are bounded, and what is left out is counted", async () => {
  const { server, audit, show } = await withCalls();
  await server.call("createOrder", { body: { cc: Array.from({ length: 2000 }, (_, n) => `u${n}@example.com`) } });
  const { data, omitted } = audit().at(-1).sealed;
  expect(data.length).toBeLessThan(44_000);
  expect((await show(["--reveal", "--summary"])).stderr).toContain(`no room for ${omitted} values`);
});

test("a write that a crash left in the journal is revealed too", async () => {
  const reply = ({ text }) => (text.includes("hang") ? new Promise(() => {}) : { body: ORDER });
  const { path, upstream, server, order, reveal } = await withCalls(reply);
  const cutOff = server.call("createOrder", { body: { hang: order.email } }).catch(() => {});
  await vi.waitFor(() => expect(upstream.requests).toHaveLength(4));
  process.kill(server.transport.pid, "SIGKILL");
  await cutOff;
  await yamcp(["call", "getOrder", "--args", '{"id":1}'], { cwd: path(), env });
  expect(await reveal("--decision", "unknown")).toMatchObject([{ args: { body: { hang: ORDER.email } } }]);
});
