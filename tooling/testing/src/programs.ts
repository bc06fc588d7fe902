import { spawnSync } from "node:child_process";

/** Whether a suite that needs a system program must be skipped. Under CI nothing is skipped: it throws. */
export function lacksProgram(program: string, install: string): boolean {
  if (!spawnSync(program, ["--version"], { stdio: "ignore", env: { PATH: process.env.PATH } }).error) return false;
  const message = `${program} is not installed. Install it with: ${install}`;
  if (process.env.CI) throw new Error(message);
  process.stderr.write(`Skipping tests: ${message}\n`);
  return true;
}
