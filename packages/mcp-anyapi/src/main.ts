import { program } from "./program.ts";
import { reporter } from "./reporter.ts";

await reporter.run(() => program.parseAsync());
