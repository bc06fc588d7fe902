export type { AuthContext, AuthProvider, Credentials } from "./auth/auth-provider.ts";
export { CallbackAuth } from "./auth/callback-auth.ts";
export { ApiKeyAuth, ApiKeyHeaderAuth, BasicAuth, NoAuth, StaticBearerAuth } from "./auth/static-auth.ts";
export { type ApiConfig, apiConfig } from "./config/api-config.ts";
export type { AuthConfig } from "./config/auth-config.ts";
export { ConfiguredApi } from "./config/configured-api.ts";
export type {
  EndpointToolSpec,
  Parameter,
  ParameterKey,
  ParameterLocation,
  RequestBody,
  SecurityScheme,
  Serialization,
  SkippedOperation,
  Spec,
  SpecSource,
  Style,
} from "./endpoint.ts";
export { isHttpUrl, type OpenApiSpecOptions, OpenApiSpecSource } from "./spec/openapi-spec-source.ts";
export { type EndpointTool, type EndpointToolOptions, endpointTools, type ToolOverride } from "./tool/endpoint-tool.ts";
export { FetchTransport, type FetchTransportOptions, type TlsOptions } from "./upstream/fetch-transport.ts";
export {
  type HttpReply,
  type HttpRequest,
  isRead,
  type SendOptions,
  type Transport,
  UpstreamError,
} from "./upstream/transport.ts";
export { Upstream, type UpstreamOptions } from "./upstream/upstream.ts";
export { OAuth2Auth, type OAuth2Options } from "./auth/oauth2-auth.ts";
export { fetchThrough } from "./upstream/fetch-through.ts";
export { StaticSpecSource } from "./spec/static-spec-source.ts";
export { decodeBody } from "./reply/content.ts";
export { downloadWith } from "./spec/download.ts";
