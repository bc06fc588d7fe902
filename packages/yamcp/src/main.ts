import { ConfigError, causeOf, codeOf } from "@yamkit/core";
import { CommanderError } from "commander";
import { report } from "./output.ts";
import { program } from "./program.ts";

// `yamcp list | head` closes the pipe early, which is no fault.
process.stdout.on("error", (error) => codeOf(error) === "EPIPE" || report(causeOf(error)));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    report(causeOf(error));
    process.exitCode = error instanceof ConfigError ? 2 : 1;
  }
}
