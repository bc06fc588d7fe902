import { ConfigError } from "../errors.ts";
import { HASH_AT_END, hashOf } from "./chain.ts";
import { type LogLine, readLog } from "./read-log.ts";

/** `after` names a line that was the file's last a moment earlier, so only recent hashes need be kept. */
const RECENT_HASHES = 20_000;
const MOST_FAULTS = 100;

/** What a check of the chains found. */
export interface Verification {
  readonly lines: number;
  /** The last line of each chain. Keep these elsewhere to prove later that the log's end was not cut off. */
  readonly heads: ReadonlyMap<string, { readonly seq: number; readonly hash: string }>;
  /** Each with its place. The check stops at 100. */
  readonly faults: readonly string[];
  /** How many chains began in a file that was not given. */
  readonly fromEarlierFiles: number;
  /** The files, past the first, that no chain enters from the file before. One could be missing in front of each. */
  readonly unjoined: readonly string[];
}

/** Checks log files, oldest first, for lines that were edited, removed, added or reordered. */
export async function verifyLog(files: readonly string[], key?: string): Promise<Verification> {
  const heads = new Map<string, { seq: number; hash: string }>();
  const faults: string[] = [];
  let recent = [new Set<string>(), new Set<string>()] as const;
  const unjoined: string[] = [];
  let [lines, fromEarlierFiles] = [0, 0];
  let isJoined = false;

  const faultOf = ({ place, text, record }: LogLine): string | undefined => {
    const end = HASH_AT_END.exec(text);
    const { chain, seq, prev, after, rotated, keyed } = record ?? {};
    if (!end?.[1] || typeof chain !== "string" || typeof seq !== "number")
      return "is not a chained audit line: it was added, damaged or cut short";
    if (keyed && key === undefined)
      throw new ConfigError(`${place} is keyed, so checking it needs the variable that holds the key.`);

    const head = heads.get(chain);
    if (!head || seq > head.seq) heads.set(chain, { seq, hash: end[1] });
    if (recent[0].add(end[1]).size > RECENT_HASHES) recent = [new Set(), recent[0]];
    if (key !== undefined && !keyed) return "is not keyed, so anyone could have written it";
    if (hashOf(text.slice(0, end.index), key) !== end[1])
      return `was edited${keyed ? ", or written with another key" : ""}`;

    const expected = (head?.seq ?? 0) + 1;
    isJoined ||= head !== undefined && rotated === true;
    if (!head && rotated) fromEarlierFiles++;
    else if (seq < expected) return "is out of order, or repeated";
    else if (seq > expected) return `follows a gap: ${seq - expected} of its process's lines were removed or moved`;
    else if (prev !== (head?.hash ?? null)) return "follows a line that was replaced";
    return after === undefined || recent.some((hashes) => hashes.has(after))
      ? undefined
      : "follows another process's line that was removed or moved";
  };

  for (const [index, file] of files.entries()) {
    isJoined = index === 0;
    for await (const line of readLog([file])) {
      if (faults.length >= MOST_FAULTS) break;
      lines++;
      const fault = faultOf(line);
      if (fault) faults.push(`${line.place} ${fault}.`);
    }
    if (!isJoined) unjoined.push(file);
  }
  return { lines, heads, faults, fromEarlierFiles, unjoined };
}
