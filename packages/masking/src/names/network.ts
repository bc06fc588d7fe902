// A network with one hidden layer. Each feature picks a row of a table, the rows are summed, and the positive sums are
// weighed into one score. tooling/name-tagger trains it.
import { encodeDataFile, readDataFile } from "./data-file.ts";

/** The table has two to this power of rows. */
export const ROW_BITS = 16;
/** The length of a row. */
export const HIDDEN_UNITS = 16;

/** A trained network. */
export interface Network {
  readonly table: Int8Array;
  /** The weight of each hidden unit. */
  readonly output: Float32Array;
}

/** The network that ships in the package. */
export function loadNetwork(): Network {
  const { table, output } = readDataFile("name-tagger.bin", ["table", "output"]);
  return { table: new Int8Array(table), output: new Float32Array(output) };
}

/** The content of name-tagger.bin. */
export function encodeNetwork({ table, output }: Network): Buffer {
  return encodeDataFile([table, output]);
}

/** The log-odds that the word which the first `count` of `rows` describe is part of a person's name. */
export function scoreWord({ table, output }: Network, rows: Int32Array, count: number): number {
  let score = 0;
  // Four units at a time keep their sums in registers.
  for (let unit = 0; unit < HIDDEN_UNITS; unit += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let feature = 0; feature < count; feature++) {
      const at = ((rows[feature] ?? 0) * HIDDEN_UNITS + unit) | 0;
      first = (first + (table[at] ?? 0)) | 0;
      second = (second + (table[at + 1] ?? 0)) | 0;
      third = (third + (table[at + 2] ?? 0)) | 0;
      fourth = (fourth + (table[at + 3] ?? 0)) | 0;
    }
    score += Math.max(0, first) * (output[unit] ?? 0) + Math.max(0, second) * (output[unit + 1] ?? 0);
    score += Math.max(0, third) * (output[unit + 2] ?? 0) + Math.max(0, fourth) * (output[unit + 3] ?? 0);
  }
  return score;
}
