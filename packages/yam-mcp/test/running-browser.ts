import { join } from "node:path";
import { freePort, startProcess } from "@yamkit/testing";
import { home } from "./fixtures.ts";

/** Starts a Chromium on a page, as a person would for a session to attach to. Gives its debugging port. */
export async function startBrowser(url) {
  const port = await freePort();
  const command = [
    "chromium",
    "--headless",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    `--user-data-dir=${join(home, `profile-${port}`)}`,
    `--remote-debugging-port=${port}`,
    url,
  ];
  await startProcess(command, /DevTools listening/);
  return port;
}
