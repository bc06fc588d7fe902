import { buffer } from "node:stream/consumers";
import { ConfigError } from "@yamkit/core";
import { decodeText, readTextFile } from "@yamkit/core/config";
import { printable } from "@yamkit/gateway/command";
import { ConfigMasker, MaskingError, MaskingProfile } from "@yamkit/masking";
import { reporter } from "../reporter.ts";

const MAX_BYTES = 60 * 1024 * 1024;

/** `mcp-anyapi mask`. The masked text goes to stdout, and the counts to stderr. */
export async function mask(file: string, { profile }: { readonly profile?: string }): Promise<void> {
  try {
    const masker = new ConfigMasker(profile === undefined ? undefined : await MaskingProfile.fromFile(profile));
    const masked = masker.mask(await readInput(file));
    process.stdout.write(process.stdout.isTTY ? `${printable(masked).trimEnd()}\n` : masked);
    const counts = Object.entries(masker.stats()).map(([kind, count]) => `${count} ${kind}`);
    reporter.report(`masked ${counts.join(", ") || "nothing"}.`);
  } catch (error) {
    throw error instanceof MaskingError ? new ConfigError(error.message) : error;
  }
}

async function readInput(file: string): Promise<string> {
  if (file === "-") return decodeText(await buffer(process.stdin), "standard input");
  return readTextFile(file, file, MAX_BYTES);
}
