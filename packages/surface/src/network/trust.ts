import { X509Certificate } from "node:crypto";
import { SurfaceError } from "@yamkit/core";
import { type ConfigContext, readTextFile } from "@yamkit/core/config";
import { describeError } from "@yamkit/core/internal";

const MAX_PEM_BYTES = 2 ** 20;

/** One certificate of a PEM file (RFC 7468). One that is cut short matches too, so that it is reported. */
const PEM_CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]*(?:-----END CERTIFICATE-----)?/g;

/** The certificates in a PEM file, each in PEM. Whatever else the file holds, such as a key, is left behind. */
export function readCertificates(file: string, context: ConfigContext): string[] {
  const path = context.resolvePath(file);
  const blocks = readTextFile(path, `the trusted CA ${path}`, MAX_PEM_BYTES).match(PEM_CERTIFICATE);
  if (!blocks)
    throw context.error(
      `the trusted CA ${path} holds no certificate. It must be a PEM file, with a line -----BEGIN CERTIFICATE-----.`,
    );
  return blocks.map((block, index) => {
    try {
      return new X509Certificate(block).toString();
    } catch (error) {
      throw context.error(`certificate ${index + 1} of the trusted CA ${path} is damaged: ${describeError(error)}.`);
    }
  });
}

/** What can be wrong with a certificate, by the codes of Chromium (`net_error_list.h`) and of Node (`tls`). */
const FAULTS = [
  {
    codes: /CERT_AUTHORITY_INVALID|SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE/,
    problem: "is not signed by a trusted authority",
    needsCa: true,
  },
  { codes: /CERT_COMMON_NAME_INVALID|CERT_ALTNAME_INVALID/, problem: "is for another host name", needsCa: false },
  {
    codes: /CERT_DATE_INVALID|CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    problem: "has expired or is not valid yet",
    needsCa: false,
  },
  {
    codes: /ERR_CERT|^CERT_|^INVALID_(?:CA|PURPOSE)$|^PATH_LENGTH_EXCEEDED$/,
    problem: "is not valid",
    needsCa: false,
  },
];

/** The error for a connection that failed with a code, if the server's certificate was the cause. */
export function explainCertificateError(url: string, code: string, isAttached = false): SurfaceError | undefined {
  const fault = FAULTS.find(({ codes }) => codes.test(code));
  if (!fault) return undefined;
  const { origin } = new URL(url);
  const skipCheck = `--trust-origin ${origin}`;
  const flags = fault.needsCa && !isAttached ? `--trust-ca FILE or ${skipCheck}` : skipCheck;
  const caveat = fault.needsCa && isAttached ? " --trust-ca does not reach a browser that was attached to." : "";
  return new SurfaceError(
    "PERMISSION_REQUIRED",
    `The certificate of ${origin} ${fault.problem} (${code}). A person can add ${flags}, for a new session.${caveat}`,
  );
}
