import { reporter } from "./output.ts";
import { program } from "./program.ts";

await reporter.run(() => program.parseAsync());
