import { examplesOf } from "@yamkit/gateway/command";
import { Command } from "commander";
import { type ServerFlags, serve, withServerFlags } from "./serve.ts";
import { serverVoice } from "./voices.ts";

const program = withServerFlags(new Command("yam-mcp"))
  .description("Serves MCP tools with which an agent operates web pages, desktop windows, terminals and APIs.")
  .version(serverVoice.version)
  .addHelpText(
    "after",
    examplesOf("yam-mcp")("", "--allow-program vim --secret SHOP_PASSWORD@https://shop.example.com"),
  )
  .exitOverride()
  .action((flags: ServerFlags) => serve(flags, { toolsOf: (surface) => surface.tools() }, serverVoice));

await serverVoice.run(() => program.parseAsync());
