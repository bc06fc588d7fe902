import { join } from "node:path";
import type { SurfaceContext } from "@yamkit/core";
import { findProgram } from "../programs.ts";

const NAMES = [
  "google-chrome-stable",
  "google-chrome",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
  "chrome",
  "msedge",
];
const MAC_NAMES = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PATHS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** What to do when there is no browser. */
export function noBrowser({ env }: Pick<SurfaceContext, "env">): string {
  return env.YAM_BROWSER
    ? `YAM_BROWSER is ${env.YAM_BROWSER}, which is no program. Correct it, or unset it.`
    : "No Chrome, Chromium or Edge was found. Install one (on Debian: apt install chromium), or set YAM_BROWSER to its path.";
}

/** The browser that is installed here. `YAM_BROWSER` names another. */
export function findBrowser(place: Pick<SurfaceContext, "env" | "cwd">): string | undefined {
  const { env } = place;
  if (env.YAM_BROWSER) return findProgram(env.YAM_BROWSER, place);
  const inFolders = (folders: (string | undefined)[], paths: string[]) =>
    paths.flatMap((path) => folders.flatMap((folder) => (folder ? join(folder, path) : [])));
  const usual: Partial<Record<NodeJS.Platform, string[]>> = {
    darwin: inFolders(
      ["/Applications", env.HOME && join(env.HOME, "Applications")],
      MAC_NAMES.map((name) => `${name}.app/Contents/MacOS/${name}`),
    ),
    win32: inFolders([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PATHS),
  };
  for (const name of [...(usual[process.platform] ?? []), ...NAMES]) {
    const file = findProgram(name, place);
    if (file !== undefined) return file;
  }
  return undefined;
}
