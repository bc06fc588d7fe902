// npm runs `prepare` when it installs this repository from a git URL. It knows nothing of pnpm workspaces,
// so the commands are built and copied, with all they need, into the one folder that the root package ships.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const pnpm = (...args) =>
  execFileSync(process.execPath, [fromRoot("tooling/pnpm.mjs"), ...args], { stdio: ["ignore", 2, 2] });

// pnpm runs `prepare` too, on every install, and that must not start another.
if (!/pnpm/.test(`${process.env.npm_config_user_agent} ${process.env.npm_execpath}`)) {
  rmSync(fromRoot("dist"), { recursive: true, force: true });
  pnpm("exec", "turbo", "run", "build", "--filter=@yamkit/commands...");
  pnpm(
    "--filter=@yamkit/commands",
    "deploy",
    "--prod",
    "--config.node-linker=hoisted",
    "--config.package-import-method=copy",
    "dist",
  );
}
