import type { JsonObject, JsonSchema } from "@yamkit/core";
import { mapValues } from "@yamkit/core/internal";
import type { RequestBody, Serialization } from "../endpoint.ts";
import { stripParameters, isJson, isText } from "../http/media-type.ts";
import { isHeaderValue } from "../http/headers.ts";
import type { SchemaConverter } from "../schema/converter.ts";
import { FILE_SCHEMA, isBinary } from "../schema/file.ts";
import { asFlag, asObject, asText } from "../spec/fields.ts";
import type { SpecContext } from "./operation.ts";
import { readSerialization } from "./parameter.ts";

/** Reads a Request Body Object. Of its media types, it picks the one that a model can best write. */
export function readRequestBody(
  node: unknown,
  method: string,
  { documents, schemas }: SpecContext,
): RequestBody | undefined {
  if (node === undefined || method === "HEAD") return undefined;
  const { content, required, description } = documents.follow(node);
  const offers: Offer[] = [];
  for (const [declared, value] of Object.entries(asObject(content))) {
    const media = documents.follow(value);
    offers.push(offerOf(declared, media, documents.follow(media.schema)));
  }
  const [offer] = offers.sort((a, b) => a.rank - b.rank);
  if (!offer) return undefined;
  documents.prepare(offer.media.schema);
  const encoding = mapValues(asObject(offer.media.encoding), (field) => readEncoding(asObject(field)));
  return {
    kind: offer.kind,
    contentType: offer.contentType,
    required: asFlag(required) === true,
    description: asText(description),
    encoding: new Map(Object.entries(encoding)),
    get schema() {
      return schemaOf(offer, encoding, schemas);
    },
  };
}

interface Offer extends Pick<RequestBody, "kind" | "contentType"> {
  readonly media: JsonObject;
  /** The media type's schema, past any `$ref` at its root. */
  readonly root: JsonObject;
  readonly rank: number;
}

function offerOf(declared: string, media: JsonObject, root: JsonObject): Offer {
  const essence = stripParameters(declared);
  const offer = (rank: number, kind: Offer["kind"], contentType = declared.trim()) => ({
    rank,
    kind,
    contentType,
    media,
    root,
  });
  if (essence.includes("*") || !essence.includes("/") || !isHeaderValue(declared)) {
    if (essence === "text/*") return offer(7, "text", "text/plain");
    const mayBeJson = /^(\*\/\*|application\/\*(\+json)?|[^/]*)$/.test(essence) && !isBinary(root);
    if (mayBeJson && (media.schema !== undefined || isJson(essence))) return offer(3, "json", "application/json");
    return essence.endsWith("+xml")
      ? offer(7, "text", "application/xml")
      : offer(9, "binary", "application/octet-stream");
  }
  if (isJson(essence)) {
    if (isBinary(root)) return offer(8, "binary");
    // Where both are offered, as in Kubernetes, the one schema describes a merge patch and not a list of operations.
    return offer(essence === "application/json" ? 0 : essence.includes("json-patch") ? 2 : 1, "json");
  }
  const hasFile = Object.values(asObject(root.properties)).some((field) =>
    isBinary(asObject(asObject(field).items ?? field)),
  );
  if (essence === "application/x-www-form-urlencoded" && root.type !== "string") return offer(5, "form");
  if (essence.startsWith("multipart/") && root.type !== "string") return offer(hasFile ? 4 : 6, "multipart", essence);
  return isText(essence) ? offer(7, "text") : offer(8, "binary");
}

function readEncoding(node: JsonObject): Serialization {
  // A list or a wildcard says what the server takes, not what to send.
  const contentType = asText(node.contentType)?.split(",")[0]?.trim();
  const isUsable = contentType !== undefined && isHeaderValue(contentType);
  return {
    ...readSerialization(node),
    contentType: isUsable ? contentType.replace(/.*\*.*/, "application/octet-stream") : undefined,
  };
}

function schemaOf(
  { kind, contentType, media, root }: Offer,
  encoding: Record<string, Serialization>,
  schemas: SchemaConverter,
): JsonSchema {
  switch (kind) {
    case "json":
      return schemas.convert(media.schema);
    case "form":
      return media.schema === undefined ? { type: "object" } : schemas.convert(media.schema);
    case "multipart":
      return schemas.convertMultipart(media.schema ?? { type: "object" }, encoding);
    case "binary":
      return FILE_SCHEMA;
    case "text": {
      if (root.type === "string" && !isBinary(root))
        return { ...schemas.convert(media.schema), contentMediaType: contentType };
      const isStructured = media.schema !== undefined && !isBinary(root);
      const element = asText(asObject(root.xml).name);
      return {
        type: "string",
        description: `The text of the ${stripParameters(contentType)} document${element ? `, whose root element is <${element}>` : ""}.`,
        contentMediaType: contentType,
        ...(isStructured && { contentSchema: schemas.convert(media.schema) }),
      };
    }
  }
}
