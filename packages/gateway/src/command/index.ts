// What the commands that are built on a gateway have in common.
export { DEFAULT_ADDRESS } from "../tool-server.ts";
export { interruptSignal } from "./interrupt.ts";
export { type ServeFlags, serve } from "./serve.ts";
export { configOf, DEFAULT_CONFIG, findConfig, type SourceFlags, withGateway } from "./source.ts";
export { askLine, askYesOrNo, printable, Voice } from "./terminal.ts";
export { examplesOf, wholeNumber, withServeFlags } from "./flags.ts";
