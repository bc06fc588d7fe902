import type { JsonObject } from "@yamkit/core";
import { asArray } from "@yamkit/core/internal";
import type { SecurityScheme } from "../endpoint.ts";
import type { Documents } from "../spec/documents.ts";
import { asObject, asText, asTexts } from "../spec/fields.ts";
import type { Route } from "./paths.ts";

/** The spec's Security Scheme Objects, with the best one for a client to use first. */
export function readSecuritySchemes(documents: Documents, routes: readonly Route[]): SecurityScheme[] {
  const { root } = documents;
  const follow = (node: unknown) => documents.followOrEmpty(node);
  const uses = countUses(root, routes);
  const listedIds = [...uses.keys()];
  const candidates: Candidate[] = [];
  const declared = follow(root.securityDefinitions ?? follow(root.components).securitySchemes);
  for (const [id, node] of Object.entries(declared)) {
    const definition = follow(node);
    const scheme = readScheme(id, definition);
    if (!scheme) continue;
    candidates.push({
      scheme,
      uses: uses.get(id) ?? 0,
      isDeprecated: definition.deprecated === true,
      isInUrl: scheme.type === "apiKey" && scheme.in === "query",
      position: listedIds.indexOf(id),
    });
  }
  return candidates.sort(compareCandidates).map(({ scheme }) => scheme);
}

/** How often the operations ask for each scheme, in the order of first mention. */
function countUses(root: JsonObject, routes: readonly Route[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const { operation } of routes) {
    for (const requirement of asArray(operation.security ?? root.security)) {
      for (const id of Object.keys(asObject(requirement))) uses.set(id, (uses.get(id) ?? 0) + 1);
    }
  }
  return uses;
}

/** A scheme, with what decides its rank. */
interface Candidate {
  readonly scheme: SecurityScheme;
  /** How many operations accept it. */
  readonly uses: number;
  readonly isDeprecated: boolean;
  /** Servers and proxies write URLs to their logs, with any key that is in them. */
  readonly isInUrl: boolean;
  /** Its place in `security`. The author chose that order, whereas generators often sort the definitions by name. */
  readonly position: number;
}

function compareCandidates(a: Candidate, b: Candidate): number {
  return (
    b.uses - a.uses ||
    Number(a.isDeprecated) - Number(b.isDeprecated) ||
    Number(a.isInUrl) - Number(b.isInUrl) ||
    a.position - b.position
  );
}

function readScheme(id: string, node: JsonObject): SecurityScheme | undefined {
  const type = asText(node.type === "http" ? node.scheme : node.type)?.toLowerCase();
  if (type === "basic") return { id, type };
  // Swagger 2 calls the client credentials flow "application".
  const flow = asObject(node.flow === "application" ? node : asObject(node.flows).clientCredentials);
  const tokenUrl = asText(flow.tokenUrl);
  if (tokenUrl?.startsWith("https://") && URL.canParse(tokenUrl))
    return { id, type: "clientCredentials", tokenUrl, scopes: Object.keys(asObject(flow.scopes)) };
  if (type === "bearer" || type === "oauth2" || type === "openidconnect") return { id, type: "bearer" };
  const name = asText(node.name);
  const location = (["header", "query", "cookie"] as const).find((known) => known === node.in);
  return type === "apikey" && name && location ? { id, type: "apiKey", in: location, name } : undefined;
}

/** The scopes of Security Requirement Objects. One that asks only for a key says nothing about callers. */
export function readRequiredScopes(security: unknown): string[][] | undefined {
  if (!Array.isArray(security)) return undefined;
  const requirements = security.map((requirement) => Object.values(asObject(requirement)));
  // `security: []` and `security: [{}]` both make an operation public.
  if (requirements.length === 0 || requirements.some((schemes) => schemes.length === 0)) return [[]];
  const sets = requirements.map((schemes) => asTexts(schemes.flatMap(asArray))).filter((scopes) => scopes.length > 0);
  return sets.length > 0 ? sets : undefined;
}
