import type { EndpointToolSpec } from "../endpoint.ts";

type Route = Pick<EndpointToolSpec, "method" | "path">;

/** One segment of a template, as the literal pieces around its variables. */
type Segment = readonly string[];

/**
 * Knows which operation a server would give a path to. `GET /users/{id}` with the id `export` is really
 * `GET /users/export`, which may be a tool that policy hides.
 */
export class Routes {
  readonly #routes: readonly Route[];
  #segments: Map<Route, Segment[]> | undefined;
  readonly #rivals = new Map<string, Segment[][]>();

  constructor(routes: readonly Route[]) {
    this.#routes = routes;
  }

  /** Whether a path made from `route` belongs to a more specific operation. */
  belongsToAnother(route: Route, path: string): boolean {
    const rivals = this.#rivalsOf(route);
    if (rivals.length === 0) return false;
    // Servers differ on whether %2F separates segments, so both readings count. Many ignore case, and Rails a format such as ".json".
    const plain = path.split("?", 1)[0] ?? "";
    const readings = [
      plain.split("/").map(decoded),
      decoded(plain).split("/"),
      decoded(plain)
        .replace(/\.(json|xml|csv|html)$/, "")
        .split("/"),
    ].map((texts) => texts.filter(Boolean));
    return rivals.some((rival) =>
      readings.some(
        (texts) => texts.length === rival.length && rival.every((segment, index) => fits(segment, texts[index] ?? "")),
      ),
    );
  }

  #rivalsOf(route: Route): Segment[][] {
    const key = `${route.method} ${route.path}`;
    let rivals = this.#rivals.get(key);
    if (rivals) return rivals;
    this.#segments ??= new Map(this.#routes.map((other) => [other, segmentsOf(other.path)]));
    const own = segmentsOf(route.path);
    rivals = [...this.#segments]
      .filter(([other, segments]) => other.method === route.method && outranks(segments, own))
      .map(([, segments]) => segments);
    this.#rivals.set(key, rivals);
    return rivals;
  }
}

function segmentsOf(template: string): Segment[] {
  const segments = (template.split("?", 1)[0] ?? "").toLowerCase().split("/").filter(Boolean);
  return segments.map((segment) => segment.split(/\{[^{}]*\}/));
}

/** OpenAPI matches concrete paths before templated ones. Routers settle the rest from left to right. */
function outranks(other: readonly Segment[], own: readonly Segment[]): boolean {
  if (other.length < own.length) return false;
  const weight = (segment: Segment = []) => (segment.length === 1 ? Infinity : segment.join("").length);
  for (const [index, segment] of own.entries()) {
    const theirs = other[index] ?? [];
    if (segment.length === 1 && theirs.length === 1 && segment[0] !== theirs[0]) return false;
    if (weight(theirs) !== weight(segment)) return weight(theirs) > weight(segment);
  }
  // A longer path is reached only through an encoded slash, and counts if it goes on with a fixed word.
  return other.slice(own.length).some((segment) => segment.length === 1) && own.some((segment) => segment.length > 1);
}

function fits([first = "", ...rest]: Segment, text: string): boolean {
  const last = rest.at(-1);
  if (last === undefined) return text === first;
  let position = first.length;
  for (const piece of rest.slice(0, -1)) {
    const found = text.indexOf(piece, position + 1);
    if (found === -1) return false;
    position = found + piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && text.length - last.length > position;
}

function decoded(text: string): string {
  return text
    .replace(/(?:%[\dA-F]{2}){1,4096}/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString())
    .toLowerCase();
}
