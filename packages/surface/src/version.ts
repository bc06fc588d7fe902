import { createRequire } from "node:module";

/** This package's version. A client uses only a broker that has the same. */
export const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
