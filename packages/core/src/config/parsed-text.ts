import type { JsonPath } from "../json.ts";

/** A parsed file that still knows where its values were written. */
export interface ParsedText {
  readonly value: unknown;
  /** The offset and source text of the value at a path, if the file spells one out there. */
  find(path: JsonPath): { readonly offset: number; readonly source: string } | undefined;
}
