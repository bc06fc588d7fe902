// Outlives the broker by a moment. Each line of its input lists the broker's processes, and the input ends
// however the broker does.
import { rmSync } from "node:fs";
import { createInterface } from "node:readline";
import { killFamily } from "../system/processes.ts";

let leaders: number[] = [];
for await (const line of createInterface({ input: process.stdin })) leaders = JSON.parse(line) as number[];
for (const leader of leaders) killFamily(leader);
for (const folder of process.argv.slice(2)) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
