import type { JsonObject } from "@yamkit/core";
import { getMember } from "@yamkit/core/internal";
import type { EndpointToolSpec, Parameter, ParameterKey } from "../endpoint.ts";
import { stripParameters } from "../http/media-type.ts";
import type { HttpRequest } from "../http/message.ts";
import { encodeBody } from "./body.ts";
import { formPairs, joinPairs, queryEscapes } from "./form.ts";
import { isHeaderValue } from "../http/headers.ts";
import { expandPath, type PathTemplate, type PathValue } from "./path.ts";
import type { Routes } from "./routes.ts";
import { checkFlattenedSize } from "./size.ts";
import { refuseStrayKeys } from "./stray-keys.ts";
import { inMediaType, type Pair, toPairs, toSegment, VERBATIM } from "./styles.ts";
import { encode } from "../http/percent-encoding.ts";
import { refuse } from "./text.ts";

/** What is fixed about the requests of one tool. */
export interface RequestPlan {
  readonly endpoint: EndpointToolSpec;
  readonly baseUrl: URL;
  readonly path: PathTemplate;
  /** The parameters by argument name. */
  readonly parameters: ReadonlyMap<string, Parameter>;
  /** Parameters that the gateway sets, such as an API key. */
  readonly reserved: readonly ParameterKey[];
  readonly routes: Routes;
}

/** Turns valid arguments into a request, without credentials. It sends what was given and fills in no defaults. */
export function buildRequest(plan: RequestPlan, args: JsonObject): HttpRequest {
  const { endpoint, baseUrl } = plan;
  const pathValues = new Map<string, PathValue>();
  const query: string[] = [];
  const cookies: string[] = [];
  const headers: Record<string, string> = endpoint.accept ? { accept: endpoint.accept } : {};

  for (const [argument, parameter] of plan.parameters) {
    const value = getMember(args, argument);
    if (value === undefined || (value === null && !parameter.required && parameter.contentType === undefined)) continue;
    if (typeof value === "object") checkFlattenedSize(argument, value);
    if (parameter.in === "path") pathValues.set(parameter.name, { argument, parameter, value });
    else if (parameter.in === "header")
      headers[parameter.name.toLowerCase()] = headerText(
        argument,
        toSegment(parameter.name, value, parameter, VERBATIM),
      );
    else if (parameter.in === "cookie") cookies.push(joinPairs(cookiePairs(plan, argument, parameter, value), "; "));
    else query.push(queryText(plan, argument, parameter, value));
  }
  if (cookies.some(Boolean)) headers.cookie = cookies.filter(Boolean).join("; ");

  const target = expandPath(plan.path, pathValues);
  if (pathValues.size > 0 && plan.routes.belongsToAnother(endpoint, target)) {
    refuse(
      [...pathValues.values()].map(({ argument }) => argument).join('" or "'),
      "has a value that spells out another operation's path. Use that operation's tool, or name the item another way",
    );
  }
  const [path = "", ...fixedQuery] = target.split("?");
  const search = [baseUrl.search.slice(1), fixedQuery.join("?"), ...query].filter(Boolean).join("&");
  const url = `${baseUrl.origin}${baseUrl.pathname.replace(/\/$/, "")}${path}${search && `?${search}`}`;

  if (!endpoint.body || args.body === undefined) return { method: endpoint.method, url, headers };
  const { contentType, bytes } = encodeBody(args.body, endpoint.body);
  return { method: endpoint.method, url, headers: { ...headers, "content-type": contentType }, body: bytes };
}

function headerText(argument: string, text: string): string {
  return isHeaderValue(text)
    ? text
    : refuse(argument, "is sent as a header, so it can hold no line breaks and only Latin-1 characters");
}

function queryText(plan: RequestPlan, argument: string, parameter: Parameter, value: unknown): string {
  const { name, contentType = "text/plain" } = parameter;
  if (parameter.in === "query") {
    const pairs = toPairs(name, value, parameter, queryEscapes(parameter));
    if (pairs.length === 0 && parameter.required && Array.isArray(value))
      refuse(argument, "is required, so it needs at least one item");
    return joinPairs(ownPairs(plan, argument, parameter, pairs));
  }
  const isForm = stripParameters(contentType) === "application/x-www-form-urlencoded";
  return isForm
    ? joinPairs(ownPairs(plan, argument, parameter, formPairs(argument, value)))
    : encode(inMediaType(value, contentType));
}

function cookiePairs(plan: RequestPlan, argument: string, parameter: Parameter, value: unknown): Pair[] {
  // OpenAPI 3.2's `cookie` style is not percent-encoded.
  const asItIs = (text: string) =>
    text.includes(";")
      ? refuse(argument, "is sent as a cookie, so it can hold no semicolon")
      : headerText(argument, text);
  const escapes = parameter.style === "cookie" ? { name: encode, value: asItIs } : queryEscapes(parameter);
  return ownPairs(plan, argument, parameter, toPairs(parameter.name, value, parameter, escapes));
}

/** The pairs, unless one of them has the name of another parameter or of a credential. */
function ownPairs(
  { endpoint, reserved, baseUrl }: RequestPlan,
  argument: string,
  parameter: Parameter,
  pairs: Pair[],
): Pair[] {
  refuseStrayKeys(
    argument,
    pairs.map(([name]) => decodeURIComponent(name)),
    parameter.name,
    () => {
      const location = parameter.in === "cookie" ? "cookie" : "query";
      const others = [...endpoint.parameters, ...reserved].filter((other) => other.in === location);
      return [
        ...others.map(({ name }) => name),
        ...baseUrl.searchParams.keys(),
        ...new URLSearchParams(endpoint.path.split("?")[1]).keys(),
      ];
    },
  );
  return pairs;
}
