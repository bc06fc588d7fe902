import { z } from "zod";

const jsonType = z.enum(["string", "number", "integer", "boolean", "array", "object", "null"]);
const count = z.int().min(0).optional();

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

/** The JSON Schema keywords that a rule may use. JSON Schema ignores a misspelt keyword, and a rule must not. */
const constraintConfig = z.strictObject({
  description: z.string().optional(),
  type: z.union([jsonType, z.array(jsonType).min(1)], { error: "must be a JSON type, or a list of them" }).optional(),
  const: z.unknown().optional(),
  enum: z.array(z.unknown()).min(1).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  exclusiveMinimum: z.number().optional(),
  exclusiveMaximum: z.number().optional(),
  multipleOf: z.number().positive().optional(),
  minLength: count,
  maxLength: count,
  pattern: z.string().refine(compiles, "is not a valid regular expression").optional(),
  minItems: count,
  maxItems: count,
  uniqueItems: z.boolean().optional(),
  required: z.array(z.string()).optional(),
  additionalProperties: z.boolean().optional(),
  get items() {
    return constraintConfig.optional();
  },
  get contains() {
    return constraintConfig.optional();
  },
  get properties() {
    return z.record(z.string(), constraintConfig).optional();
  },
  get not() {
    return constraintConfig.optional();
  },
  get allOf() {
    return z.array(constraintConfig).min(1).optional();
  },
  get anyOf() {
    return z.array(constraintConfig).min(1).optional();
  },
  get oneOf() {
    return z.array(constraintConfig).min(1).optional();
  },
});

const pinConfig = z
  .strictObject({
    value: z.unknown().optional().describe("A constant."),
    caller: z.literal("subject").optional().describe("The caller's subject: a token's name, or a JWT's sub."),
    claim: z.string().min(1).optional().describe("A claim of the caller's token."),
  })
  .refine((pin) => Object.keys(pin).length === 1, 'must have exactly one of "value", "caller" and "claim"')
  .describe("The server sets the argument, and it leaves the tool's schema.");

const ruleConfig = constraintConfig.extend({
  pin: pinConfig.optional(),
  optional: z
    .boolean()
    .optional()
    .describe("Lets the argument be left out. By default a missing value breaks the rule."),
});

/** The `policy.arguments` section of a config. */
export const argumentRulesConfig = z
  .record(z.string(), z.record(z.string().min(1), ruleConfig))
  .describe('Selector → argument path, such as "body.amount" → JSON Schema, or a pin.');

/** The JSON Schema part of a rule. */
export type Constraint = z.infer<typeof constraintConfig>;

/** Where a pinned argument's value comes from. */
export type Pin = z.infer<typeof pinConfig>;

/** The settings of argument rules. */
export type ArgumentRulesConfig = z.infer<typeof argumentRulesConfig>;
