import { createRequire } from "node:module";
import { Voice } from "@yamkit/gateway/command";

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

/** How the command speaks to the person. */
export const voice = new Voice("mcp-anyapi", version);
