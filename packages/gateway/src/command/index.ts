// What the commands that are built on a gateway have in common.
export { DEFAULT_ADDRESS } from "../tool-server.ts";
export { interruptSignal } from "./interrupt.ts";
export { type ServeFlags, serve } from "./serve.ts";
export { loadConfigFromFlags, DEFAULT_CONFIG, findConfig, type SourceFlags, withGateway } from "./source.ts";
export { askLine, askYesOrNo, printable, Reporter } from "./terminal.ts";
export { examplesFor, wholeNumber, withServeFlags } from "./flags.ts";
