import { open } from "node:fs/promises";
import { ConfigError, causeOf } from "../errors.ts";
import { isObject } from "../json.ts";
import type { AuditRecord } from "./audit-sink.ts";
import type { ChainFields } from "./chain.ts";

/** One line of a log. */
export interface LogLine {
  /** `audit.jsonl:12`. */
  readonly place: string;
  readonly text: string;
  /** Absent when the line is not an audit record. */
  readonly record: (AuditRecord & Partial<ChainFields>) | undefined;
}

/** The lines of log files, one at a time and without blank ones or the messages that a command prints to stderr beside them. */
export async function* readLog(files: readonly string[]): AsyncGenerator<LogLine> {
  for (const file of files) {
    let number = 0;
    try {
      for await (const line of (await open(file)).readLines()) {
        const text = line.trim();
        number++;
        if (text !== "" && !/^[a-z-]+: /.test(text))
          yield { place: `${file}:${number}`, text, record: parseRecord(text) };
      }
    } catch (error) {
      throw new ConfigError(`${file} cannot be read: ${causeOf(error)}.`);
    }
  }
}

function parseRecord(text: string): LogLine["record"] {
  try {
    const value: unknown = JSON.parse(text);
    const isRecord =
      isObject(value) && ["ts", "tool", "caller", "decision"].every((key) => typeof value[key] === "string");
    return isRecord ? (value as unknown as AuditRecord) : undefined;
  } catch {
    return undefined;
  }
}
