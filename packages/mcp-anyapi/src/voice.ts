import { createRequire } from "node:module";
import { Reporter } from "@yamkit/gateway/command";

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

/** How the command speaks to the person. */
export const voice = new Reporter("mcp-anyapi", version);
