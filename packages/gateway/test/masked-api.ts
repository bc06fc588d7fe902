import { readJsonLines, startUpstream, textOf } from "@yamkit/testing";
import { open } from "./fixtures.ts";

/** A gateway that masks, in front of a loopback API. `files` and `env` go with its config, and the rest into it. */
export async function openMasked(spec, { reply, env, files, upstream: shared, ...settings }) {
  const upstream = shared ?? (await startUpstream(reply));
  const { pipeline, path } = await open(
    { spec: "api.json", upstream: { baseUrl: upstream.url }, policy: { allow: ["*"] }, masking: true, ...settings },
    { env, files: { "api.json": spec, ...files } },
  );
  const call = async (name, args = {}, subject = "ann", options = {}) => {
    const result = await pipeline.call({ name, arguments: args, caller: { subject }, ...options });
    return { ...result, text: textOf(result) };
  };
  return { call, upstream, requests: upstream.requests, path, audit: () => readJsonLines(path("audit.jsonl")) };
}
