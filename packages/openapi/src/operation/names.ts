import { createHash } from "node:crypto";

const MAX_NAME_LENGTH = 64;

/** What an operation's name is made from. */
export interface Nameable {
  readonly operationId: string;
  readonly method: string;
  readonly path: string;
}

/** Stands in for a missing `operationId`: `GET /pets/{id}` gives `get_pets_id`. */
export function idFromRoute(method: string, path: string): string {
  return [method.toLowerCase(), ...path.split(/[^\p{L}\p{N}-]+/u).filter(Boolean)].join("_");
}

/** Replaces what falls outside a set of characters. Letters lose their accents first. */
export function simplify(text: string, outside: RegExp): string {
  const plain = /[^ -~]/.test(text) ? text.normalize("NFKD").replace(/\p{M}/gu, "") : text;
  return plain.split(outside).filter(Boolean).join("_");
}

/**
 * Gives each operation a unique tool name. Operations that would share a name all get a suffix made from
 * their own route. None keeps the plain name, so a name never passes to another operation as a spec grows.
 */
export function toolNames(operations: readonly Nameable[]): string[] {
  const names = operations.map(preferredName);
  for (let round = 0; ; round++) {
    const counts = new Map<string, number>();
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
    if (counts.size === names.length) return names;
    operations.forEach(({ method, path }, index) => {
      const name = names[index] ?? "";
      if (counts.get(name) !== 1) names[index] = withHash(name, `${method} ${path}${round > 0 ? index : ""}`);
    });
  }
}

function preferredName({ operationId, method, path }: Nameable): string {
  const outside = /[^A-Za-z0-9_-]+/;
  const simple = simplify(operationId, outside);
  const words = /[A-Za-z0-9]/.test(simple) ? simple : simplify(idFromRoute(method, path), outside);
  const name = /^[A-Za-z_]/.test(words) ? words : `_${words}`;
  return shortenName(name);
}

/** A name within the length that hosts take. */
export function shortenName(name: string): string {
  return name.length > MAX_NAME_LENGTH ? withHash(name, name) : name;
}

function withHash(name: string, identity: string): string {
  const suffix = `_${createHash("sha256").update(identity).digest("hex").slice(0, 8)}`;
  return name.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
}
