import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { adapterContract } from "@yamkit/surface/contract";
import { folderWith } from "@yamkit/testing";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import adapter from "./adapter.ts";

const TASKS = "# Today\n\n- [ ] Buy milk\n- [x] Walk\n";

let path;
beforeEach(() => {
  path = folderWith({ "todo.md": TASKS });
});

let files = 0;
const contract = adapterContract({
  adapter,
  cwd: () => path(),
  target() {
    writeFileSync(path(`${++files}.md`), TASKS);
    return { url: `checklist:${files}.md` };
  },
  shows: "Buy milk",
  step: { action: "click", on: "Buy milk" },
  thenShows: "0 open",
});

test.each(contract)("$name", ({ run }) => expect(run()).resolves.toBeUndefined());

test("works through the real commands", () => {
  const options = { cwd: path(), env: { YAM_HOME: path("home") }, encoding: "utf8" };
  const yam = (...args) =>
    execFileSync(process.execPath, [fileURLToPath(import.meta.resolve("@yamkit/yam-mcp/yam")), ...args], options);
  onTestFinished(() => void yam("broker", "stop"));
  const built = fileURLToPath(new URL("../dist/adapter.js", import.meta.url));
  expect(yam("surface", "connect", "--url", "checklist:todo.md", "--adapter", built)).toContain(
    'checkbox "Buy milk" [r2]',
  );
  yam(
    "surface",
    "act",
    "--steps",
    JSON.stringify([
      { action: "check", ref: "r2" },
      { action: "type", value: "Rest" },
    ]),
  );
  expect(readFileSync(path("todo.md"), "utf8")).toBe("# Today\n\n- [x] Buy milk\n- [x] Walk\n- [ ] Rest\n");
});
