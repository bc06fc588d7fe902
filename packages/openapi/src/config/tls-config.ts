import { X509Certificate } from "node:crypto";
import { type ConfigContext, readTextFile, variableConfig } from "@yamkit/core/config";
import { describeError } from "@yamkit/core/internal";
import { z } from "zod";
import type { TlsOptions } from "../transport/fetch-transport.ts";

const MAX_PEM_BYTES = 10 * 1024 * 1024;

/** The `upstream.tls` section of a config. */
export const tlsConfig = z
  .strictObject({
    caFile: z.string().min(1).optional().describe("A private certificate authority to trust beside the public ones."),
    certFile: z.string().min(1).optional().describe("A client certificate."),
    keyFile: z.string().min(1).optional().describe("The client certificate's private key."),
    passphraseEnv: variableConfig.optional().describe("The variable that holds the key's passphrase."),
  })
  .refine(
    ({ certFile, keyFile }) => (certFile === undefined) === (keyFile === undefined),
    'a client certificate needs both "certFile" and "keyFile"',
  )
  .describe("Files in PEM format.");

/** Reads and checks the files that a `tls` section names. */
export async function readTls(config: z.infer<typeof tlsConfig>, context: ConfigContext): Promise<TlsOptions> {
  const read = (key: "caFile" | "certFile" | "keyFile") => {
    const file = config[key];
    return file && readTextFile(context.resolvePath(file), context.at(key).describe(file), MAX_PEM_BYTES);
  };
  const passphrase = config.passphraseEnv && context.at("passphraseEnv").variable(config.passphraseEnv);
  const options = { ca: read("caFile"), cert: read("certFile"), key: read("keyFile"), passphrase };
  try {
    // Node ignores a `ca` that it cannot parse.
    if (options.ca !== undefined) new X509Certificate(options.ca);
    (await import("node:tls")).createSecureContext(options);
  } catch (error) {
    throw context.error(`the files cannot be used as PEM certificates and key: ${describeError(error)}.`);
  }
  return options;
}
