import { refuse } from "./text.ts";

const MAX_CHARACTERS = 32 * 1024 * 1024;

/** A generous allowance for what stands around each value, such as a multipart boundary. */
const CHARACTERS_PER_VALUE = 64;

/** Queries and forms repeat a value's whole path beside it, so a small argument could make a huge request. */
export function checkFlattenedSize(argument: string, value: unknown): void {
  const sizeOf = (node: unknown, pathLength: number): number =>
    typeof node === "object" && node !== null
      ? Object.entries(node).reduce((sum, [key, member]) => sum + sizeOf(member, pathLength + key.length), 0)
      : pathLength + CHARACTERS_PER_VALUE;
  if (sizeOf(value, 0) > MAX_CHARACTERS)
    refuse(argument, "has too many values to be sent as a query or a form. Send less at a time");
}
