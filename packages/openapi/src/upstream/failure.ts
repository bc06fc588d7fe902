import { ConfigError } from "@yamkit/core";
import { describeError, getErrorCode } from "@yamkit/core/internal";
import { ReplyError, UpstreamError } from "../http/transport.ts";

/** The codes of a connection that was never made. */
const CONNECT_ERRORS = new Set([
  "ECONNREFUSED",
  "ENOTFOUND",
  "EAI_AGAIN",
  "EHOSTUNREACH",
  "ENETUNREACH",
  "UND_ERR_CONNECT_TIMEOUT",
  "UND_ERR_PRX_CONN",
]);

/** The codes of a TLS handshake that failed: `CERT_HAS_EXPIRED`, `ERR_SSL_WRONG_VERSION_NUMBER`, `UNABLE_TO_GET_CRL`. */
const TLS_ERROR = /CERT|^ERR_SSL|^UNABLE_TO_/;

/** Says what went wrong in an exchange, and for a write, whether it may have happened. */
export function explainFailure(
  cause: unknown,
  url: string,
  isWrite: boolean,
  timedOutAfterMs: number | undefined,
): Error {
  if (cause instanceof ConfigError) return cause;
  const error = cause instanceof UpstreamError ? cause : classify(cause, new URL(url).host, timedOutAfterMs);
  error.isWrite = isWrite;
  if (error.delivered === "no") error.message += " Nothing was sent.";
  if (isWrite && error.delivered === "maybe")
    error.message += " The write may have been carried out: check before you repeat it.";
  const wasAccepted = error instanceof ReplyError && error.status < 300;
  if (isWrite && wasAccepted) error.message += " The write was carried out, so do not repeat it.";
  return error;
}

function classify(cause: unknown, host: string, timedOutAfterMs: number | undefined): UpstreamError {
  if (failedBeforeSending(cause))
    return new UpstreamError("CONNECTION_FAILED", "no", `Cannot connect to ${host}: ${describeError(cause)}.`);
  if (timedOutAfterMs !== undefined)
    return new UpstreamError("TIMEOUT", "maybe", `${host} did not answer within ${timedOutAfterMs / 1000} s.`);
  return new UpstreamError("CONNECTION_FAILED", "maybe", `The connection to ${host} failed: ${describeError(cause)}.`);
}

function failedBeforeSending(cause: unknown): boolean {
  const code = getErrorCode(cause) ?? "";
  // undici has no code of its own for a proxy that refuses a tunnel.
  return CONNECT_ERRORS.has(code) || TLS_ERROR.test(code) || describeError(cause).endsWith("when HTTP Tunneling");
}
