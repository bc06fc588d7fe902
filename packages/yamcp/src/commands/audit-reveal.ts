import type { AuditRecord } from "@yamkit/core";
import { countNoun, isObject, type Unsealed, ValueSeal } from "@yamkit/core/internal";
import { report, warn } from "../output.ts";

/** A token as it was minted, such as `<EMAIL_1_k3x9>`. */
const TOKEN = /<\w+>/g;

type Fault = Extract<Unsealed, { fault: string }>["fault"];

/** A wrong key is a wrong variable (exit code 2), and a line that was changed is a broken log (1). */
const FAULTS: Record<Fault, { readonly cause: string; readonly exitCode: number }> = {
  "other key": { cause: "this is not the key that they were written with. Name that one with --key-env", exitCode: 2 },
  "other version": { cause: "a later release wrote them", exitCode: 1 },
  damaged: { cause: "the log was changed there. Check it with: yamcp audit verify", exitCode: 1 },
};

/** A record with real values in its arguments. */
export interface RevealedRecord extends AuditRecord {
  /** By token. It also has those that the arguments spell in another way, such as inside base64. */
  readonly values?: Readonly<Record<string, string>>;
}

/** Puts the values back into audit records, and keeps count of those that it cannot. */
export class Revealer {
  readonly #seal: ValueSeal;
  readonly #faults = new Map<Fault, { firstPlace: string; count: number }>();
  #omitted = 0;

  constructor(key: string) {
    this.#seal = new ValueSeal(key);
  }

  /** A record whose values cannot be read keeps its tokens. */
  reveal(record: AuditRecord, place: string): RevealedRecord {
    if (!record.sealed) return record;
    const opened = this.#seal.open(record);
    if ("fault" in opened) {
      const tally = this.#faults.get(opened.fault) ?? { firstPlace: place, count: 0 };
      tally.count++;
      this.#faults.set(opened.fault, tally);
      return record;
    }
    this.#omitted += record.sealed.omitted ?? 0;
    const args = replaceTokens(record.args, opened.values);
    return { ...record, args, sealed: undefined, values: Object.fromEntries(opened.values) };
  }

  /** Says what could not be revealed, and sets the exit code. */
  finish(): void {
    if (this.#omitted > 0) warn([`the log had no room for ${countNoun(this.#omitted, "value")} of very large calls.`]);
    for (const [fault, { firstPlace, count }] of this.#faults) {
      const { cause, exitCode } = FAULTS[fault];
      report(`the values of ${countNoun(count, "line")}, from ${firstPlace} on, cannot be shown: ${cause}.`);
      process.exitCode = exitCode;
    }
  }
}

function replaceTokens(value: unknown, values: ReadonlyMap<string, string>): unknown {
  if (typeof value === "string") return value.replace(TOKEN, (token) => values.get(token) ?? token);
  if (Array.isArray(value)) return value.map((item) => replaceTokens(item, values));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map((entry) => entry.map((part) => replaceTokens(part, values)));
  return Object.fromEntries(entries);
}
