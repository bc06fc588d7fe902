export {
  defineGatewayConfig,
  type GatewayConfig,
  type GatewaySettings,
  gatewayConfig,
  loadGatewayConfig,
} from "./config.ts";
export { Gateway, type OpenOptions } from "./gateway.ts";
export { type StarterConfig, type StarterOptions, starterConfig } from "./starter-config.ts";
export { fetchesSpec } from "./apis.ts";
