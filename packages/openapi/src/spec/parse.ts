import { parseJsonc } from "@yamkit/core/config";

/** An object, a list or a comment comes first. */
const STARTS_LIKE_JSON = /^\s*[{[/]/;

/** Parses one file of a spec, in JSON or YAML. */
export async function parseSpecText(text: string, name: string, warn: (message: string) => void): Promise<unknown> {
  if (STARTS_LIKE_JSON.test(text)) {
    try {
      return JSON.parse(text);
    } catch {
      // The slower parser takes comments and trailing commas, and says where a fault is.
      if (!/\.ya?ml$/i.test(name)) return parseJsonc(text, name);
    }
  }
  return (await import("./yaml.ts")).parseYaml(text, name, warn);
}
