export { findBrowser } from "./adapters/browser/executable.ts";
export { BrokerClient } from "./broker/client.ts";
export { homeOf } from "./broker/home.ts";
export type { Actor, BrokerNews, CallOptions, Reply, SessionEvent, SessionSummary, Trace } from "./broker/protocol.ts";
export { type SurfaceConfig, surfaceConfig } from "./config.ts";
export { type Exchange, Surface, type SurfaceOptions } from "./surface.ts";
export { ARGUMENTS, type ArgumentsOf, type Step, type Verb } from "./tools/arguments.ts";
export { type Need, type Permissions, permissionFor } from "./tools/permissions.ts";
export { DESCRIPTIONS } from "./tools/descriptions.ts";
