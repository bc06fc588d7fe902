import { Pipeline, Policy } from "@yamkit/core";
import { specOf, startUpstream, textOf } from "@yamkit/testing";
import { onTestFinished } from "vitest";
import { endpointTools, FetchTransport, OpenApiSpecSource, Upstream } from "../src/index.ts";

const caller = { subject: "tester" };

/** Loads a document, and gives its tools by name. */
export async function createTools(document, upstream = new Upstream()) {
  const tools = endpointTools(await new OpenApiSpecSource({ document }).load(), upstream);
  return Object.fromEntries(tools.map((tool) => [tool.name, tool]));
}

/** Serves a document in front of a loopback upstream. `call` gives the result, its `text`, and the first request that it `sent`. */
export async function serve(document, { reply, basePath = "", ...options } = {}) {
  const server = await startUpstream(reply);
  const upstream = new Upstream({
    transport: new FetchTransport({ baseUrl: server.url + basePath, env: {} }),
    ...options,
  });
  onTestFinished(() => upstream.close());
  const tools = await createTools(document, upstream);
  const pipeline = new Pipeline({ tools: Object.values(tools), policy: new Policy({ mode: "denylist" }) });
  const call = async (args = {}, name = "op", rest = {}) => {
    const before = server.requests.length;
    const result = await pipeline.call({ name, arguments: args, caller, ...rest });
    return { ...result, text: textOf(result), sent: server.requests[before] };
  };
  return { ...server, tools, call };
}

/** A document with one operation, called `op`. */
export function operation(route, fields = {}, rest = {}) {
  const [method, path] = route.split(" ");
  return specOf({ [path]: { [method.toLowerCase()]: { operationId: "op", ...fields } } }, rest);
}

/** Makes one call to a document's `op`. */
export async function callOnce(document, args = {}, options = {}) {
  return (await serve(document, options)).call(args);
}
