import { type SurfaceAdapter, SurfaceError } from "@yamkit/core";
import { describeError } from "@yamkit/core/internal";
import { requireProgram } from "../require-program.ts";

const load = () =>
  import("./connection.ts").catch((error: unknown) => {
    throw new SurfaceError(
      "ADAPTER_UNAVAILABLE",
      `node-pty did not load: ${describeError(error)}. Build it with: npm rebuild node-pty`,
    );
  });

/** Runs a program in a pseudo-terminal. */
export const terminalAdapter: SurfaceAdapter = {
  name: "terminal",
  accepts: ({ command }) => command !== undefined,

  async availability() {
    await load();
    return { isAvailable: true, detail: "Connect with command." };
  },

  async open({ command: [name = "", ...args] = [] }, context) {
    const file = requireProgram(name, context);
    if (args.some((argument) => argument.includes("\0")))
      throw new SurfaceError("INVALID_ARGUMENT", "An argument cannot hold a NUL character.");
    const { TerminalConnection } = await load();
    const connection = new TerminalConnection(name, file, args, context);
    await connection.started();
    return connection;
  },
};
