import type { JsonSchema } from "@yamkit/core";
import { z } from "zod";

/** A tool's input schema, without the keywords that tell a model nothing. */
export function toInputSchema(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    override({ jsonSchema }) {
      delete jsonSchema.propertyNames;
      const others = jsonSchema.additionalProperties;
      // `{ type: "object", properties: {}, additionalProperties: {} }` says no more than its type.
      const takesAnyKey = typeof others === "object" && Object.keys(others).length === 0;
      if (jsonSchema.type !== "object" || !takesAnyKey) return;
      delete jsonSchema.properties;
      delete jsonSchema.additionalProperties;
    },
  });
  return rest;
}
