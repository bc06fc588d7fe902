import { refuse } from "./text.ts";

const MAX_CHARACTERS = 32 * 1024 * 1024;

/** A generous allowance for what stands around each value, such as a multipart boundary. */
const CHARACTERS_PER_VALUE = 64;

/** Queries and forms repeat a value's whole path beside it, so a small argument could make a huge request. */
export function checkFlattenedSize(argument: string, value: unknown): void {
  if (estimateSize(value, 0) > MAX_CHARACTERS)
    refuse(argument, "has too many values to be sent as a query or a form. Send less at a time");
}

function estimateSize(value: unknown, pathLength: number): number {
  if (typeof value !== "object" || value === null) return pathLength + CHARACTERS_PER_VALUE;
  let size = 0;
  for (const [key, member] of Object.entries(value)) size += estimateSize(member, pathLength + key.length);
  return size;
}
