import { writeFileSync } from "node:fs";
import { z } from "zod";
import { gatewayConfig } from "../dist/index.js";

const schema = {
  ...z.toJSONSchema(gatewayConfig, { io: "input", target: "draft-7" }),
  patternProperties: { "^x-": {} },
  // These two tell VS Code that the file is JSON with comments.
  allowComments: true,
  allowTrailingCommas: true,
};
writeFileSync(new URL("../dist/config.schema.json", import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
