import type { JsonObject } from "@yamkit/core";
import { asArray } from "@yamkit/core/internal";
import type { Serialization, Style } from "../endpoint.ts";
import { stripParameters } from "../http/media-type.ts";
import { asFlag, asText, asTexts } from "../spec/fields.ts";

const FORM = "application/x-www-form-urlencoded";
const MULTIPART = "multipart/form-data";

const STYLE_BY_COLLECTION_FORMAT: Record<string, Style> = {
  ssv: "spaceDelimited",
  pipes: "pipeDelimited",
  tsv: "tabDelimited",
};

/** Swagger 2 writes a parameter's schema among the parameter's own fields. Other fields are ignored later. */
export function inlineSchema({ required: _required, description: _description, ...schema }: JsonObject): JsonObject {
  return schema;
}

/** `collectionFormat` in OpenAPI 3's terms. Its default is `csv`. */
export function readCollectionFormat({ collectionFormat }: JsonObject): Serialization {
  return { style: STYLE_BY_COLLECTION_FORMAT[asText(collectionFormat) ?? ""], explode: collectionFormat === "multi" };
}

/** The Request Body Object that `body` or `formData` parameters stand for. */
export function bodyFromParameters(parameters: readonly JsonObject[], consumes: unknown): JsonObject | undefined {
  const mediaTypes = asTexts(consumes);
  const body = parameters.findLast((parameter) => parameter.in === "body");
  if (body) return fromBodyParameter(body, mediaTypes);
  const fields = parameters.filter((parameter) => parameter.in === "formData");
  return fields.length > 0 ? fromFormParameters(fields, mediaTypes) : undefined;
}

function fromBodyParameter({ required, description, schema }: JsonObject, mediaTypes: readonly string[]): JsonObject {
  const types = mediaTypes.length > 0 ? mediaTypes : ["application/json"];
  return { required, description, content: Object.fromEntries(types.map((type) => [type, { schema }])) };
}

function fromFormParameters(fields: readonly JsonObject[], mediaTypes: readonly string[]): JsonObject {
  const byName = (describe: (field: JsonObject) => unknown) =>
    Object.fromEntries(fields.map((field) => [asText(field.name) ?? "", describe(field)]));
  const required = fields.filter((field) => asFlag(field.required)).map((field) => field.name);
  const offered = mediaTypes.map(stripParameters);
  const isMultipart =
    fields.some(({ type }) => type === "file") || (offered.includes(MULTIPART) && !offered.includes(FORM));
  const media = {
    schema: {
      type: "object",
      required,
      properties: byName((field) => ({ ...inlineSchema(field), description: field.description })),
    },
    encoding: byName((field) => (field.type === "array" ? readCollectionFormat(field) : {})),
  };
  return { required: required.length > 0, content: { [isMultipart ? MULTIPART : FORM]: media } };
}

/** The server URL that `schemes`, `host` and `basePath` stand for. Without a host it is relative to the spec's URL. */
export function serverFromHost(root: JsonObject, operation: JsonObject, specUrl: URL | undefined): string {
  const schemes = asArray(operation.schemes ?? root.schemes);
  const host = asText(root.host)?.replace(/^https?:\/\/|\/$/g, "");
  const basePath = (asText(root.basePath) ?? "").replace(/^\/*/, "/");
  if (host === undefined) return basePath;
  const isPlainHttp = schemes.length > 0 ? !schemes.includes("https") : specUrl?.protocol === "http:";
  return `${isPlainHttp ? "http" : "https"}://${host}${basePath}`;
}
