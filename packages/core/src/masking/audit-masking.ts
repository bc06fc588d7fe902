import type { AuditRecord } from "../audit/audit-sink.ts";
import { ValueSeal } from "../audit/value-seal.ts";
import type { Call } from "../call.ts";
import { isObject } from "../json.ts";
import type { RestoredValue } from "../tool.ts";
import { SECRET } from "./kinds.ts";
import { type Vault, type VaultLimits, type VaultOptions, Vaults } from "./vaults.ts";

/** Masks the arguments in audit records. With a key, a record also gets the values of its tokens, encrypted. */
export class AuditMasking {
  /** For values that a model wrote in clear. Their tokens are never shown to it, so they take no place in its own vault. */
  readonly #logVaults: Vaults;
  readonly #seal: ValueSeal | undefined;

  constructor(openVault: () => Vault, limits: VaultLimits, key: string | undefined) {
    this.#logVaults = new Vaults(openVault, limits);
    this.#seal = key === undefined ? undefined : new ValueSeal(key);
  }

  /** It never throws, since no argument may keep a call out of the log. */
  mask(record: AuditRecord, call: Call, callerVault: Vault, options: VaultOptions): AuditRecord {
    if (isObject(record.args) && Object.keys(record.args).length === 0) return record;
    // The caller's vault comes last, and hides only what it alone knows, such as a name from an earlier reply.
    const isLimited = !call.vault && callerVault.trim !== undefined;
    const vaults = isLimited ? [this.#logVaults.get(call.caller), callerVault] : [callerVault];
    try {
      let { args } = record;
      for (const vault of vaults) args = vault.mask(args, { ...options, keepTokens: true });
      return this.#addValues({ ...record, args }, vaults);
    } catch {
      return { ...record, args: "[could not be masked]" };
    } finally {
      this.#logVaults.trim(call.caller, 0);
    }
  }

  #addValues(record: AuditRecord, vaults: readonly Vault[]): AuditRecord {
    if (!this.#seal) return record;
    const values = listValues(record.args, vaults);
    return values.length > 0 ? { ...record, sealed: this.#seal.seal(record, values) } : record;
  }
}

/** The values that are no secrets. Plain arguments say what a call was about, so theirs come before a large body's. */
function listValues(args: unknown, vaults: readonly Vault[]): RestoredValue[] {
  const plainArguments = isObject(args) ? Object.values(args).filter((value) => typeof value === "string") : [];
  const values = new Map<string, string>();
  for (const part of [plainArguments, args]) {
    for (const vault of vaults) {
      for (const { token, kind, isKnown } of vault.tokensIn(part))
        if (isKnown && kind !== SECRET) values.set(token, String(vault.restore(token)));
    }
  }
  return [...values].map(([token, value]) => ({ token, value }));
}
