export { type ConsoleOptions, type ConsoleServer, startConsole } from "./server.ts";
export { openWindow } from "./window.ts";
