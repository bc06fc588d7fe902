/** The object, row or element that a field stands in. */
export interface RecordView {
  /** The names of its fields. A very wide record gives only its first few hundred. */
  readonly keys: readonly string[];
  /** The text of the field at an index of `keys`, if that is a short string, a number, `true` or `false`. */
  textAt(index: number): string | undefined;
  /** What the API's spec calls it, such as `Repository`. */
  readonly schemaName?: string | undefined;
}

/** A record of which only the fields' names are known, such as a table's header. */
export function recordOfKeys(keys: readonly string[]): RecordView {
  return { keys, textAt: () => undefined };
}
