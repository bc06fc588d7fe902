import { voice } from "./output.ts";
import { program } from "./program.ts";

await voice.run(() => program.parseAsync());
