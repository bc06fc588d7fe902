import type { JsonSchema } from "@yamkit/core";
import { z } from "zod";

/** A tool's input schema, without the keywords that tell a model nothing. */
export function toInputSchema(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    override({ jsonSchema }) {
      delete jsonSchema.propertyNames;
      if (jsonSchema.type !== "object" || Object.keys(jsonSchema.additionalProperties ?? [0]).length > 0) return;
      if (jsonSchema.additionalProperties === false) return;
      delete jsonSchema.properties;
      delete jsonSchema.additionalProperties;
    },
  });
  return rest;
}
