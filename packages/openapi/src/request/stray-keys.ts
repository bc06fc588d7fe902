import { isLookalike } from "@yamkit/core/internal";
import { refuse } from "./text.ts";

/** The keys of an exploded object become names on the wire. They must not pose as another parameter or field. */
export function refuseStrayKeys(
  argument: string,
  names: readonly string[],
  ownName: string,
  others: () => readonly string[],
): void {
  const strays = new Set(names.filter((name) => name !== ownName && !name.startsWith(`${ownName}[`)));
  const taken = strays.size > 0 ? others().filter((other) => other !== ownName) : [];
  for (const name of strays) {
    if (name.trim() === "_method" || taken.some((other) => isLookalike(name, other))) {
      refuse(
        argument,
        `cannot have the key ${JSON.stringify(name.slice(0, 100))}, which could be read as another parameter`,
      );
    }
  }
}
