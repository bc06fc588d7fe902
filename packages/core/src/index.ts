export { type AuditConfig, auditConfig, auditKey, openAuditTrail } from "./audit/audit-config.ts";
export { type AuditRecord, type AuditSink, DECISIONS, type Decision } from "./audit/audit-sink.ts";
export { AuditTrail } from "./audit/audit-trail.ts";
export { FileAuditSink } from "./audit/file-sink.ts";
export { StreamAuditSink } from "./audit/stream-sink.ts";
export type { Catalog, ToolDefinition } from "./catalog/catalog.ts";
export { ConfigContext, type ConfigOrigin, variableConfig } from "./config/config-context.ts";
export { parseJsonc } from "./config/jsonc.ts";
export { checkConfig, type LoadedConfig, loadConfig } from "./config/load-config.ts";
export { syntaxError } from "./config/syntax-error.ts";
export { decodeText, readTextFile } from "./config/text-file.ts";
export { ConfigError, causeOf, codeOf, type Delivery, Refusal, type RefusalCode } from "./errors.ts";
export {
  isObject,
  itemsOf,
  type JsonObject,
  type JsonPath,
  mapValues,
  memberOf,
  pointerKeys,
  mapTexts,
  textsIn,
} from "./json.ts";
export { homeOf, privateFolder } from "./state-folder.ts";
export { count, splitWords, wholeWords } from "./words.ts";
export { MASKING_INSTRUCTIONS, Masking, RestoreRules } from "./masking/masking.ts";
export { type MaskingSettings, maskingConfig, maskingSettings } from "./masking/masking-config.ts";
export type { Pair, PairStore, Vault, VaultLimits } from "./masking/vaults.ts";
export { Pipeline, type PipelineOptions } from "./pipeline.ts";
export { Policy, type PolicyConfig, policyConfig, type Verdict } from "./policy/policy.ts";
export { checkRules, type Finding, type Rule } from "./policy/rule-check.ts";
export { type Selectable, Selector } from "./policy/selector.ts";
export { MemoryRateLimiter } from "./rate-limit/memory-rate-limiter.ts";
export type { Bucket, RateLimiter, Shortage } from "./rate-limit/rate-limiter.ts";
export { type RateLimitConfig, RateLimits, rateLimitConfig } from "./rate-limit/rate-limits.ts";
export { REDACTED, Scrubber } from "./secrets/scrubber.ts";
export { prefixesOf } from "./secrets/spellings.ts";
export { didYouMean, excerpt, isLookalike } from "./spelling.ts";
export {
  type CallContext,
  type Caller,
  type Content,
  type Effect,
  errorResult,
  type FieldRules,
  type JsonSchema,
  type Permission,
  type RestoredValue,
  summaryOf,
  textOf,
  type Tool,
  type ToolResult,
  type ToolSource,
  textResult,
  type VisibilityFilter,
} from "./tool.ts";
export { INTEGER_AS_STRING } from "./validation/shape.ts";
export { validatorFor } from "./validation/validate.ts";
export type { Validator } from "./validation/validator.ts";
export { type LogLine, readLog } from "./audit/read-log.ts";
export { type Verification, verifyLog } from "./audit/verify.ts";
export type { Call, CallResult, PendingCall } from "./call.ts";
export { httpUrlConfig, isLoopback, secureUrlConfig } from "./config/urls.ts";
export type { ConfirmationStore } from "./confirm/confirmation-store.ts";
export type { Confirmer } from "./confirm/confirmer.ts";
export { type HttpAuthConfig, httpAuthConfig } from "./http/http-auth-config.ts";
export type { Fetch } from "./http/jwt-verifier.ts";
export { ScopeFilter, type ScopeFilterOptions } from "./policy/scope-filter.ts";
export { openRedis, redisConfig, type SharedState } from "./redis/redis-config.ts";
export { type Budget, budgetFor, contextTokensConfig, maxResultCharsConfig } from "./budget.ts";
export { type Listing, type ListingOptions, listingConfig } from "./catalog/listing.ts";
export type { Finder, Hit } from "./search/finder.ts";
export { questionAbout } from "./confirm/question.ts";
export {
  AllowAllFilter,
  CompositeFilter,
  DenyMutatingFilter,
  TagFilter,
  type TagFilterOptions,
} from "./policy/filters.ts";
export { innerCall, isSearchTool } from "./search/search-tools.ts";
export { isSecretName } from "./audit/secret-names.ts";
export {
  type Availability,
  type LiveFrame,
  type ObserveOptions,
  type RawInput,
  NOTHING_DONE,
  SURFACE_ERROR_CODES,
  type SurfaceAction,
  type SurfaceAdapter,
  type SurfaceAnswer,
  type SurfaceConnection,
  type SurfaceContext,
  type SurfaceElement,
  SurfaceError,
  type SurfaceErrorCode,
  type SurfaceEvent,
  type SurfaceImage,
  type SurfaceRequest,
  type SurfaceTarget,
  type SurfaceTrust,
  type SurfaceView,
} from "./surface-adapter.ts";
