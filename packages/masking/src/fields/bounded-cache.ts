const MAX_ENTRIES = 10_000;

/** A longer text is data rather than a name, and seldom comes again. */
const MAX_KEPT_LENGTH = 100;

/** Keeps what `read` gives for each name. It starts afresh when it is full, since an object's keys can be data. */
export function cacheByName<Result extends object>(read: (name: string) => Result): (name: string) => Result {
  const known = new Map<string, Result>();
  return (name) => {
    const found = known.get(name);
    if (found) return found;
    if (name.length > MAX_KEPT_LENGTH) return read(name.slice(-MAX_KEPT_LENGTH));
    if (known.size >= MAX_ENTRIES) known.clear();
    // A slice of a string keeps the whole of it alive.
    const own = structuredClone(name);
    const result = read(own);
    known.set(own, result);
    return result;
  };
}
