import { writeFileSync } from "node:fs";
import { flowJsonSchema } from "../dist/flow/schema.js";

writeFileSync(new URL("../dist/flow.schema.json", import.meta.url), `${JSON.stringify(flowJsonSchema(), null, 2)}\n`);
