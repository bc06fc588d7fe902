import type { JsonSchema } from "@yamkit/core";

/**
 * A schema that others link to, with `{ $ref: definition }`. Links keep recursive schemas finite, and let all
 * tools share one conversion, made on first use. `bundle` turns them into plain JSON Schema.
 */
export class Definition {
  readonly name: string;
  readonly #convert: () => JsonSchema;
  #schema: JsonSchema | undefined;

  constructor(name: string, convert: () => JsonSchema) {
    this.name = name;
    this.#convert = convert;
  }

  get schema(): JsonSchema {
    this.#schema ??= this.#convert();
    return this.#schema;
  }
}
