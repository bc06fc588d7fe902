import { readdirSync, readFileSync } from "node:fs";
import { openPage } from "./harness.ts";

const FOLDER = new URL("pages/", import.meta.url);

/** One browser for many pages: those in `pages/`, by their names, and any others that are given. */
export async function openSamples(others: Record<string, string> = {}) {
  const files = readdirSync(FOLDER).map((file) => [
    file.replace(".html", ""),
    readFileSync(new URL(file, FOLDER), "utf8"),
  ]);
  const routes = [...files, ...Object.entries(others)].map(([name, html]) => [`/${name}`, html]);
  const { page, agent } = await openPage({ "/": "<h1>Samples</h1>", ...Object.fromEntries(routes) });
  return {
    page,
    agent,
    visit: (name: string) => page.act("navigate", undefined, `/${name}`),
    /** An action with any arguments. */
    act: (args: object) => agent.call("act", { session: page.id, ...args }),
    /** The ref of a line, even one of plain text. */
    find: async (text: string) => {
      await page.snapshot({ find: text });
      return page.ref(text);
    },
  };
}
