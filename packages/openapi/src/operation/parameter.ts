import type { JsonObject } from "@yamkit/core";
import type { Parameter, ParameterLocation, Serialization, Style } from "../endpoint.ts";
import { isHeaderName } from "../http/headers.ts";
import { listTemplateVariables } from "../http/url-template.ts";
import { asFlag, asObject, asText } from "../spec/fields.ts";
import type { SpecContext } from "./operation.ts";
import { inlineSchema, readCollectionFormat } from "./swagger2.ts";
import { UnusableError } from "../spec/unusable.ts";

const LOCATIONS = new Map<string | undefined, ParameterLocation>(
  (["path", "query", "querystring", "header", "cookie"] as const).map((location) => [location, location]),
);
const STYLES: readonly Style[] = [
  "simple",
  "label",
  "matrix",
  "form",
  "cookie",
  "spaceDelimited",
  "pipeDelimited",
  "tabDelimited",
  "deepObject",
];

/** Most parameters are shared by many operations, and are read once. */
const shared = new WeakMap<JsonObject, Parameter>();

/** Reads Parameter Objects. The path template has the last word on which path parameters exist. */
export function readParameters(nodes: readonly JsonObject[], path: string, context: SpecContext): Parameter[] {
  const variables = new Set(listTemplateVariables(path));
  const parameters: Parameter[] = [];
  for (const node of nodes) {
    if (node.in === "body" || node.in === "formData") continue;
    const name = asText(node.name);
    const location = LOCATIONS.get(asText(node.in)?.toLowerCase());
    if (name === undefined || location === undefined || (location === "header" && !isHeaderName(name))) {
      if (name !== undefined && asFlag(node.required))
        throw new UnusableError(`its required parameter "${name}" cannot be sent in "${asText(node.in)}"`);
      continue;
    }
    // In `/export?file={file}`, a query parameter fills the template.
    const fillsTemplate = location === "path" || (location === "query" && path.includes(`={${name}}`));
    if (fillsTemplate && !variables.delete(name)) continue;
    const place = fillsTemplate ? "path" : location;
    const known = shared.get(node);
    const parameter = known?.in === place ? known : readParameter(node, name, place, context);
    shared.set(node, parameter);
    parameters.push(parameter);
  }
  const undeclared = [...variables].map(
    (name): Parameter => ({ name, in: "path", required: true, schema: { type: "string" } }),
  );
  return [...undeclared, ...parameters];
}

function readParameter(
  node: JsonObject,
  name: string,
  location: ParameterLocation,
  { documents, schemas }: SpecContext,
): Parameter {
  const [contentType, media] = Object.entries(asObject(node.content))[0] ?? [];
  const schema = contentType === undefined ? (node.schema ?? inlineSchema(node)) : documents.follow(media).schema;
  documents.prepare(schema);
  const isSwagger = documents.root.swagger !== undefined;
  return {
    name,
    in: location,
    required: location === "path" || asFlag(node.required) === true,
    description: asText(node.description),
    ...(isSwagger ? readCollectionFormat(node) : readSerialization(node)),
    contentType,
    get schema() {
      return schemas.convert(schema);
    },
  };
}

/** The fields that the Parameter Object and the Encoding Object share. */
export function readSerialization(node: JsonObject): Serialization {
  return {
    style: STYLES.find((style) => style === node.style),
    explode: asFlag(node.explode),
    allowReserved: asFlag(node.allowReserved),
  };
}
