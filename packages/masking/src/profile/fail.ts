import { MaskingError } from "../errors.ts";

/** The keys and indexes that lead to a place in a profile. */
export type KeyPath = readonly (string | number)[];

/** Throws the error for a place in a profile. */
export type Fail = (path: KeyPath, problem: string) => never;

/** Its errors read like `profile.yaml:2 regexRules.PHONE: must be text.` */
export function createFail(name: string, findLine?: (path: KeyPath) => number | undefined): Fail {
  return (path, problem) => {
    const line = findLine?.(path);
    const place = line === undefined ? name : `${name}:${line}`;
    const keys = path.filter((key) => typeof key === "string").join(".");
    throw new MaskingError("PROFILE_INVALID", keys === "" ? `${place} ${problem}` : `${place} ${keys}: ${problem}`);
  };
}
