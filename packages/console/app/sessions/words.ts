import type { Actor, SessionSummary } from "@yamkit/surface";

const KINDS: Record<string, string> = { browser: "Web page", terminal: "Terminal", http: "API", desktop: "Desktop" };

export const kindOf = ({ adapter }: SessionSummary): string => KINDS[adapter] ?? adapter;

export const titleOf = ({ title, target }: SessionSummary): string => title || target;

/** An agent's name without its working folder. */
export const shortName = (agent: string): string => agent.replace(/ in (?:\/|[A-Z]:\\).*$/, "");

export const nameOf = (actor: Actor | undefined): string =>
  actor ? (actor.kind === "person" ? "You" : shortName(actor.name)) : "Nobody";
