import { readPackageVersion, Reporter } from "@yamkit/gateway/command";

/** How the command speaks to the person. */
export const reporter = new Reporter("mcp-anyapi", readPackageVersion(import.meta.url));
