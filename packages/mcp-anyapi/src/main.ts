import { program } from "./program.ts";
import { voice } from "./voice.ts";

await voice.run(() => program.parseAsync());
