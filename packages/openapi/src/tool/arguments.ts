import type { JsonSchema } from "@yamkit/core";
import type { EndpointToolSpec, Parameter, ParameterKey } from "../endpoint.ts";
import { isReservedHeader } from "../http/headers.ts";
import { bundle } from "../schema/bundle.ts";
import { simplify } from "../operation/names.ts";
import { plainProse } from "../spec/prose.ts";

const SAFE_NAME = /^(?!__proto__$)[A-Za-z0-9_.-]{1,64}$/;

/** How an operation's parameters are named as arguments. */
export interface ArgumentNames {
  readonly parameters: ReadonlyMap<string, Parameter>;
  /** The original spelling of each name that had to be replaced. */
  readonly aliases: ReadonlyMap<string, string>;
}

/** Names the parameters that a caller may set: all but credentials and the headers that the gateway owns. */
export function nameArguments(endpoint: EndpointToolSpec, reserved: readonly ParameterKey[]): ArgumentNames {
  const isReserved = ({ name, in: location }: Parameter) =>
    (location === "header" && isReservedHeader(name)) ||
    reserved.some(
      (key) =>
        key.in === location &&
        (location === "header" ? key.name.toLowerCase() === name.toLowerCase() : key.name === name),
    );
  const open = endpoint.parameters.filter((parameter) => !isReserved(parameter));
  const clashes = (parameter: Parameter) =>
    parameter.name === "body" ||
    (parameter.in !== "path" && open.some((other) => other !== parameter && other.name === parameter.name));
  const keepsName = (parameter: Parameter) => SAFE_NAME.test(parameter.name) && !clashes(parameter);

  const taken = new Set(["body", ...open.filter(keepsName).map(({ name }) => name)]);
  const parameters = new Map<string, Parameter>();
  const aliases = new Map<string, string>();
  for (const parameter of open) {
    let name = parameter.name;
    if (!keepsName(parameter)) {
      const wanted = clashes(parameter) ? `${name}_${parameter.in}` : name;
      const base = (simplify(wanted.replace("__proto__", "proto"), /[^A-Za-z0-9_.-]+/) || parameter.in).slice(0, 48);
      name = taken.has(base) ? `${base}_${parameter.in}` : base;
      for (let count = 2; taken.has(name); count++) name = `${base}_${count}`;
      taken.add(name);
      if (!SAFE_NAME.test(wanted)) aliases.set(wanted, name);
    }
    parameters.set(name, parameter);
  }
  return { parameters, aliases };
}

/** The tool's input schema: the parameters at the top level, and the request body as `body`. */
export function buildInputSchema({ body }: EndpointToolSpec, { parameters }: ArgumentNames): JsonSchema {
  const all = [...parameters, ...(body ? [["body", body] as const] : [])];
  const required = all.filter(([, argument]) => argument.required).map(([name]) => name);
  const properties = all.map(([name, { schema, description }]) => [
    name,
    description ? { ...schema, description: plainProse(description) } : schema,
  ]);
  return bundle({
    type: "object",
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  });
}
