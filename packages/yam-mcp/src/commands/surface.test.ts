import { expect, test } from "vitest";
import { startAgent, yam } from "../../test/fixtures.ts";

test("yam surface needs --session only when there is not exactly one", async () => {
  const snapshot = () => yam(["surface", "snapshot"]);
  expect(await snapshot()).toMatchObject({ code: 2, stderr: expect.stringContaining("there is no session") });

  const agent = await startAgent(["--allow-program", "echo"]);
  await agent.open({ command: ["echo", "hello"] });
  expect(await snapshot()).toMatchObject({ code: 0, stdout: expect.stringContaining('text "hello"') });

  await agent.open({ command: ["echo", "again"] });
  expect(await snapshot()).toMatchObject({ code: 2, stderr: expect.stringContaining("--session is needed") });
});
