import type { EndpointToolSpec, Spec, SpecSource } from "../endpoint.ts";

/** Operations that are written in code. */
export class StaticSpecSource implements SpecSource {
  readonly #spec: Spec;

  constructor(
    endpoints: readonly EndpointToolSpec[],
    options: Partial<Pick<Spec, "title" | "defaultVisibility">> = {},
  ) {
    const normalized = endpoints.map((endpoint) => ({ ...endpoint, method: endpoint.method.toUpperCase() }));
    this.#spec = { title: "API", ...options, endpoints: normalized, skipped: [], securitySchemes: [], warnings: [] };
  }

  async load(): Promise<Spec> {
    return this.#spec;
  }
}
