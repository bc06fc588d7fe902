import type { Tool } from "@yamkit/core";

/** The names that every host takes. */
export const TOOL_NAME = /^[a-zA-Z_][a-zA-Z0-9_-]{0,63}$/;

/** The first name that two tools have. */
export function repeatedName(tools: readonly Tool[]): string | undefined {
  const names = new Set<string>();
  return tools.find(({ name }) => names.size === names.add(name).size)?.name;
}
