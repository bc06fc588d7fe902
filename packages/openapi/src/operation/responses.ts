import type { JsonObject } from "@yamkit/core";
import type { EndpointToolSpec } from "../endpoint.ts";
import { isJson } from "../http/media-type.ts";
import { isHeaderValue } from "../http/headers.ts";
import type { Documents } from "../spec/documents.ts";
import { asObject, asTexts } from "../spec/fields.ts";

/** What the successful responses say about media types and headers. Replies are passed on as they come, so no more is read. */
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

/** JSON where it is offered. Many servers ignore weights and order, so the other types are not listed beside it. */
function acceptHeader(mediaTypes: readonly string[]): string | undefined {
  const json =
    mediaTypes.find((type) => type === "application/json") ??
    mediaTypes.find((type) => isJson(type) && !type.includes("*"));
  return json ?? (mediaTypes.join(", ") || undefined);
}
