export {
  configSections,
  defineGatewayConfig,
  type GatewayConfig,
  type GatewaySettings,
  gatewayConfig,
  loadGatewayConfig,
} from "./config.ts";
export { Gateway, type LoadOptions, type OpenOptions } from "./gateway.ts";
export { type StarterConfig, type StarterOptions, starterConfig } from "./starter-config.ts";
export { fetchesSpec } from "./apis.ts";
export { type ApiOptions, type BuildServerOptions, buildServer } from "./build-server.ts";
export { type ServeHttpOptions, type ServerParts, ToolServer } from "./tool-server.ts";
