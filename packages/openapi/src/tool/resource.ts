import type { Resource } from "@yamkit/core";
import { splitWords } from "@yamkit/core/internal";
import type { EndpointToolSpec } from "../endpoint.ts";
import { isRead } from "../http/message.ts";

/** The last words of query parameters that pick one thing, as in `noteId`, `file_path` and GraphQL's `query`. */
const NAMING_WORDS = new Set(
  "id ids uuid guid key name filename path filepath file slug title number url uri query".split(" "),
);

/** Says which resource of an API a request is about. */
export class Resources {
  readonly #endpoints: readonly EndpointToolSpec[];
  readonly #prefix: string | undefined;

  constructor(endpoints: readonly EndpointToolSpec[], prefix: string | undefined) {
    this.#endpoints = endpoints;
    this.#prefix = prefix;
  }

  /** A resource is known by its API, its path, and those parts of the query that say which thing is meant. */
  identify(endpoint: EndpointToolSpec, url: string): Resource {
    const { origin, pathname, searchParams } = new URL(url);
    const naming = this.#listNamingParameters(endpoint.path);
    searchParams.sort();
    const query = [...searchParams].filter(([name]) => naming.has(name) || picksOneThing(name));
    return {
      id: JSON.stringify([this.#prefix, origin, pathname, query]),
      mayCreate: endpoint.method === "POST",
      hasFileBody: endpoint.body?.kind === "binary",
    };
  }

  /** Those that are written into the path, that a read requires, or that both a read and a write take. */
  #listNamingParameters(path: string): Set<string> {
    const siblings = this.#endpoints.filter((endpoint) => endpoint.path === path);
    const listQuery = ({ parameters }: EndpointToolSpec) => parameters.filter((parameter) => parameter.in === "query");
    const inReads = siblings.filter(isRead).flatMap(listQuery);
    const inWrites = siblings.filter((endpoint) => !isRead(endpoint)).flatMap(listQuery);
    const naming = inReads.filter(({ name, required }) => required || inWrites.some((other) => other.name === name));
    const fixed = new URLSearchParams(path.split("?")[1]);
    return new Set([...fixed.keys(), ...naming.map(({ name }) => name)]);
  }
}

function picksOneThing(parameter: string): boolean {
  return NAMING_WORDS.has(splitWords(parameter).at(-1)?.toLowerCase() ?? "");
}
