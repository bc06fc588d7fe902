import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { verifyLog } from "@yamkit/core";
import { folderWith, lacksProgram } from "@yamkit/testing";
import { expect, test } from "vitest";

test.skipIf(lacksProgram("chromium", "apt install chromium"))(
  "one agent refunds, browses, and then calls its browsing as a tool",
  async () => {
    const path = folderWith();
    const demo = fileURLToPath(new URL("demo.mjs", import.meta.url));
    const output = execFileSync(process.execPath, [demo, path()], {
      env: { PATH: process.env.PATH, HOME: path("home") },
      encoding: "utf8",
    });
    expect(output).toContain(
      'The shop: 1041 refunded "Arrived broken", 1042 shipped "Deliver after six", 1043 paid ""',
    );
    expect(output).toContain("You read: I refunded Mara Okafor");
    expect(output).toMatch(
      /The audit log: findOrders, refundOrder \(confirmed\), surface_connect, .*surface_act, .*add_note\n/,
    );
    expect(await verifyLog([path("audit.jsonl")])).toMatchObject({ faults: [] });

    const seenByModel = output.match(/model \|.*/g).join("\n");
    expect(seenByModel).toMatch(/"name":"<NAME_1>"[^]*row "1041 \| <NAME_1> \| <EMAIL_1>/);
    const trajectories = readdirSync(path("runs"))
      .filter((name) => name.startsWith("s"))
      .map((name) => `runs/${name}/trajectory.jsonl`);
    const stored = ["audit.jsonl", "flows/add-note.yaml", "bindings/add-note.yaml", ...trajectories].map((file) =>
      readFileSync(path(file), "utf8"),
    );
    expect([seenByModel, ...stored].join()).not.toMatch(/Mara|Okafor|Lindqvist|Raman|@example|demo-a/);
  },
);
