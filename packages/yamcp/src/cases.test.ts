import { readdirSync, readFileSync } from "node:fs";
import { folderWith, startUpstream, textOf } from "@yamkit/testing";
import { expect, test } from "vitest";
import { connect } from "../test/fixtures.ts";

// Each case serves `spec`, calls `tool` with `args`, and says what the upstream receives and the client gets back.
const folder = new URL("../test/cases/", import.meta.url);
const cases = readdirSync(folder).map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));

/** How to read each field that a case can expect from a request. */
const READERS = {
  method: ({ method }) => method,
  path: ({ path }) => path,
  query: ({ query }) => query,
  text: ({ text }) => text,
  json: ({ text }) => JSON.parse(text),
  form: ({ text }) => [...new URLSearchParams(text)],
  headers: ({ headers }, expected) =>
    Object.fromEntries(
      Object.keys(expected).map((name) => [
        name,
        name === "content-type" ? headers[name].split(";")[0] : headers[name],
      ]),
    ),
  async multipart({ bytes, headers }) {
    const form = await new Response(bytes, { headers: { "content-type": headers["content-type"] } }).formData();
    const read = async ([name, part]) =>
      typeof part === "string"
        ? { name, text: part }
        : { name, filename: part.name, contentType: part.type, text: await part.text() };
    return Promise.all([...form].map(read));
  },
};

test.each(cases.map((each) => [each.title, each]))(
  "%s",
  async (_title, { spec, tool, args, upstream: reply, expect: expected }) => {
    const upstream = await startUpstream(
      reply && { ...reply, body: reply.bodyBase64 ? Buffer.from(reply.bodyBase64, "base64") : reply.body },
    );
    const path = folderWith({
      "spec.json": spec,
      "yamcp.config.json": { spec: "spec.json", upstream: { baseUrl: upstream.url }, policy: { allow: ["*"] } },
    });
    const { client, call } = await connect({ cwd: path(), kind: "1.x" });
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([tool]);
    const result = await call(tool, args);

    const [request] = upstream.requests;
    const fields = Object.entries(expected.request ?? {}).map(async ([field, value]) => [
      field,
      await READERS[field](request, value),
    ]);
    expect(request ? Object.fromEntries(await Promise.all(fields)) : null).toEqual(expected.request);
    expect(result.isError ?? false).toBe(expected.isError);
    for (const text of expected.resultIncludes) expect(textOf(result)).toContain(text);
    for (const text of expected.resultExcludes) expect(textOf(result)).not.toContain(text);
    expect(result.content[0].type).toBe(expected.resultContentType ?? "text");
    expect(result.content[0].data).toBe(expected.resultContentType ? reply.bodyBase64 : undefined);
  },
);
