import type { DataShape, JsonObject } from "@yamkit/core";
import { isObject } from "@yamkit/core/internal";
import type { EndpointToolSpec } from "../endpoint.ts";
import { isJson } from "../http/media-type.ts";
import { isHeaderValue } from "../http/headers.ts";
import type { ReplyShapes } from "../schema/reply-shape.ts";
import type { Documents } from "../spec/documents.ts";
import { asObject, asTexts } from "../spec/fields.ts";

/** What the successful responses say about media types and headers. Their schemas are read only for masking. */
export function readResponses(
  operation: JsonObject,
  documents: Documents,
): Pick<EndpointToolSpec, "accept" | "replyHeaders"> {
  const mediaTypes = asTexts(operation.produces ?? documents.root.produces);
  const replyHeaders: string[] = [];
  const responses = asObject(operation.responses);
  for (const status of Object.keys(responses).filter((code) => code.startsWith("2"))) {
    // A broken response does not keep a request from being sent.
    const response = documents.followOrEmpty(responses[status]);
    mediaTypes.push(...Object.keys(asObject(response.content)));
    replyHeaders.push(...Object.keys(asObject(response.headers)).map((name) => name.toLowerCase()));
  }
  return {
    accept: acceptHeader([...new Set(mediaTypes)].filter((type) => type.includes("/") && isHeaderValue(type))),
    replyHeaders,
  };
}

/** The shape of the reply with a status. The files that its schema needs are loaded now, and a fault only costs names. */
export async function loadReplyShape(
  operation: JsonObject,
  status: number,
  { documents, replyShapes }: { readonly documents: Documents; readonly replyShapes: ReplyShapes },
): Promise<DataShape | undefined> {
  const responses = asObject(operation.responses);
  const range = `${Math.floor(status / 100)}XX`;
  const node = responses[status] ?? responses[range] ?? responses[range.toLowerCase()] ?? responses.default;
  const schema = findSchema(await documents.run(() => documents.followOrEmpty(node)));
  if (!isObject(schema)) return undefined;
  await documents.run(() => documents.prepare(schema)).catch(() => {});
  return replyShapes.get([schema]);
}

/** Swagger 2 has one schema for a response, and OpenAPI 3 has one for each media type. */
function findSchema(response: JsonObject): unknown {
  const content = asObject(response.content);
  const mediaTypes = Object.keys(content);
  const media = asObject(content[findJsonType(mediaTypes) ?? mediaTypes[0] ?? ""]);
  return response.schema ?? media.schema ?? media.itemSchema;
}

/** JSON where it is offered. Many servers ignore weights and order, so the other types are not listed beside it. */
function acceptHeader(mediaTypes: readonly string[]): string | undefined {
  return findJsonType(mediaTypes) ?? (mediaTypes.join(", ") || undefined);
}

function findJsonType(mediaTypes: readonly string[]): string | undefined {
  return (
    mediaTypes.find((type) => type === "application/json") ??
    mediaTypes.find((type) => isJson(type) && !type.includes("*"))
  );
}
