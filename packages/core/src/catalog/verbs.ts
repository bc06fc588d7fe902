import type { Tool } from "../tool.ts";
import { searchWords, toTerms } from "./terms.ts";

/** What a tool does to its subject. */
export type Action = "list" | "get" | "create" | "update" | "delete";

/** Everyday verbs for each action, whatever the API. */
const VERBS: Record<Action, string> = {
  list: "list all every browse which who enumerate",
  get: "get read show see view fetch retrieve look find check inspect describe what download",
  create: "create add make new start open post send submit register insert put give write upload run",
  update: "update edit change modify patch set rename replace move close turn adjust",
  delete: "delete remove erase drop destroy kill clear cancel stop rid",
};

const ACTION_OF_TERM = new Map(
  Object.entries(VERBS).flatMap(([action, verbs]) => toTerms(verbs).map((term) => [term, action as Action])),
);

/** The action that a stem is a verb for, if it is one. */
export function findVerbAction(term: string): Action | undefined {
  return ACTION_OF_TERM.get(term);
}

/** The action that a query asks for, by its first common verb. Reading something plural is listing. */
export function inferQueryAction(query: string): Action | undefined {
  const action = toTerms(query).map(findVerbAction).find(Boolean);
  const [noun = ""] = searchWords(query.split(/ (?:of|in|for|on|from|by) /, 1)[0] ?? "").slice(-1);
  return action === "get" && /[^su]s$/.test(noun) ? "list" : action;
}

/** A tool's action: from the verb in its own words where that agrees with its effect, and otherwise from its route. */
export function inferToolAction({ effect, route = "" }: Tool, terms: readonly string[]): Action {
  if (effect === "destructive") return "delete";
  const named = terms
    .map(findVerbAction)
    .find((action) => action !== undefined && isReading(action) === (effect === "read"));
  const isOnItem = route.endsWith("}");
  if (effect === "read") return named === "list" || !isOnItem ? "list" : "get";
  return named ?? (isOnItem || /^(PUT|PATCH)/.test(route) ? "update" : "create");
}

/** How well what a tool does suits what a query asks for, as a factor of its score. */
export function agreement(asked: Action | undefined, done: Action): number {
  if (asked === undefined) return 1;
  if (asked === done) return 1.5;
  if (isReading(asked) !== isReading(done)) return 0.6;
  return asked === "delete" || done === "delete" ? 0.7 : 1.15;
}

function isReading(action: Action): boolean {
  return action === "list" || action === "get";
}
