import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { startUpstream } from "@yamkit/testing";
import { expect, test } from "vitest";
import { callOnce, operation } from "../../test/fixtures.ts";
import { decodeBody, FetchTransport } from "../index.ts";

const get = (reply, fields = {}) => callOnce(operation("GET /x", fields), {}, { reply });
const typed = (type, body) => ({ headers: type ? { "content-type": type } : {}, body });

test("text is passed on exactly, in one part", async () => {
  const body = '{ "id": 9007199254740993,\n  "price": 1.10, "e": "\\u00e9" }';
  expect((await get(typed("application/json", body))).content).toEqual([{ type: "text", text: body }]);
});

test.each([
  ["text/plain; charset=windows-1252", Buffer.from([0x80, 0x93]), "€“"],
  ['text/plain; charset="Shift_JIS"', Buffer.from([0x93, 0xfa]), "日"],
  ["application/json; charset=utf-16le", Buffer.from('"é"', "utf16le"), '"é"'],
  ["application/json", Buffer.from("\uFEFF{}"), "{}"],
  ["application/json", Buffer.from('\uFEFF"é"', "utf16le"), '"é"'],
  ["text/csv; charset=utf-8", Buffer.from("\uFEFFé", "utf16le").swap16(), "é"],
  ["application/octet-stream", Buffer.from("\uFEFFé", "utf16le"), "é"],
  ["text/plain; charset=ISO-2022-JP", Buffer.from("\x1b$BF|\x1b(B a@b.jp", "latin1"), "日 a@b.jp"],
  ["text/plain; charset=latin-1", Buffer.from("é", "latin1"), "é"],
  ["text/plain; charset=UTF-16", Buffer.from("aé", "utf16le").swap16(), "aé"],
  ["text/plain", Buffer.from("a\0b"), "a\0b"],
  [
    "application/xml",
    Buffer.from('<?xml version="1.0" encoding="ISO-8859-1"?><é/>', "latin1"),
    '<?xml version="1.0" encoding="ISO-8859-1"?><é/>',
  ],
  ["text/plain; charset=nonsense", Buffer.from("é"), "é"],
  ["image/svg+xml", Buffer.from("<svg/>"), "<svg/>"],
  [undefined, Buffer.from("plain é"), "plain é"],
  ["application/vnd.ms-excel", Buffer.from("name,city\nJosé,Köln"), "name,city\nJosé,Köln"],
  ["application/vnd.ms-excel", Buffer.from("name;sum\r\nJos\xe9;5 \x80\r\n", "latin1"), "name;sum\r\nJosé;5 €\r\n"],
  ["text/csv", Buffer.from("M\xfcller;K\xf6ln", "latin1"), "Müller;Köln"],
  ["text/csv; charset=utf-8", Buffer.from("M\xfcller;K\xf6ln", "latin1"), "Müller;Köln"],
  [undefined, Buffer.from("M\xfcller;K\xf6ln\r\n\x1a", "latin1"), "Müller;Köln\r\n\x1a"],
  ["application/json", Buffer.concat([Buffer.from('"Zoë Ünal '), Buffer.from([0xc3, 0x22])]), '"Zoë Ünal \uFFFD"'],
  ["message/rfc822", Buffer.from("From: a@b.org\r\n\r\nHi"), "From: a@b.org\r\n\r\nHi"],
  ["application/octet-stream", Buffer.from("page 1\fpage 2"), "page 1\fpage 2"],
  ["application/octet-stream; charset=binary", Buffer.from("\x1b[31mfailed\x1b[0m\x07"), "\x1b[31mfailed\x1b[0m\x07"],
  ["application/pdf", Buffer.from("No file for a@b.org"), "No file for a@b.org"],
  ["image/png", Buffer.from('{"error":"a@b.org"}'), '{"error":"a@b.org"}'],
])("%s is read as text", async (type, body, text) => {
  expect((await get(typed(type, body))).text).toBe(text);
});

test.each([
  ["gzip", gzipSync],
  ["br", brotliCompressSync],
  ["deflate", deflateSync],
  ["deflate", deflateRawSync],
  ["gzip, br", (text) => brotliCompressSync(gzipSync(text))],
])("%s is undone", async (coding, compress) => {
  expect(
    (await get({ headers: { "content-encoding": coding, "content-type": "text/plain" }, body: compress("hello") }))
      .text,
  ).toBe("hello");
});

test.each(["application/pdf", "application/octet-stream", "image/tiff"])(
  "%s is a resource with the same bytes",
  async (mimeType) => {
    const body = Buffer.from([0x25, 0, 0xff]);
    const { content } = await get(typed(mimeType, body));
    expect(content).toEqual([
      { type: "resource", resource: { uri: expect.stringMatching(/\/x$/), mimeType, blob: body.toString("base64") } },
    ]);
  },
);

test.each([
  ["text/plain", Buffer.from("ann@example.com", "utf16le")],
  ["text/plain; charset=ibm850", Buffer.from([0x63, 0x61, 0x66, 0x82])],
  ["text/plain; charset=iso-2022-kr", Buffer.from("\x1b$)C\x0eGQ\x0f")],
])("%s that cannot be decoded is a resource, and not garbled text", async (type, body) => {
  const { content } = await get(typed(type, body));
  expect(content).toMatchObject([{ type: "resource" }]);
});

test.each([
  ["application/pdf", Buffer.from("%PDF-1.4\n1 0 obj\n<< /Filter /ASCII85Decode >>\nstream\nGapQh0E=F~>")],
  ["application/vnd.ms-excel", Buffer.from("d0cf11e0a1b11ae10000000000000000", "hex")],
  ["application/octet-stream", gzipSync("name,city")],
  ["application/octet-stream", Buffer.from("9fe2c4a1b7d3f8e6a95c", "hex")],
  ["application/msgpack", Buffer.from("\x81\xa4name\xa8Ann Best", "latin1")],
  ["application/x-protobuf", Buffer.from("\x0a\x03Ann\x10\x07")],
  ["application/x-sh", Buffer.concat([Buffer.alloc(600_000, "echo\n"), gzipSync("an archive after a script")])],
])("real binary data sent as %s stays binary", async (type, body) => {
  expect(decodeBody({ status: 200, ...typed(type, body) }, "/x")).toMatchObject({
    resource: { blob: body.toString("base64") },
  });
});

test.each([
  ["text/plain", "utf8", "é日😀".repeat(100_000)],
  ["text/plain; charset=utf-16le", "utf16le", `a${"😀".repeat(200_000)}`],
  ["application/vnd.ms-excel", "latin1", `${"id;name\n".repeat(100_000)}7;José`],
])("a long body of %s is decoded whole", (type, encoding, text) => {
  const content = decodeBody({ status: 200, ...typed(type, Buffer.from(text, encoding)) }, "/x");
  expect(content.text === text).toBe(true);
});

test("the headers that a caller needs follow the body, and no others", async () => {
  const headers = {
    link: '</x?page=2>; rel="next"',
    etag: '"v1"',
    "x-total": "9",
    "set-cookie": "sid=1",
    server: "test",
  };
  const responses = { 200: { headers: { "X-Total": {}, "Set-Cookie": {} } } };
  const { content } = await get({ headers, body: [] }, { responses });
  expect(content.map(({ text }) => text)).toEqual([
    "[]",
    'HTTP 200 OK\nLink: </x?page=2>; rel="next"\nETag: "v1"\nX-Total: 9',
  ]);
});

test.each([
  [{ status: 204 }, "HTTP 204 No Content", "ok"],
  [{ status: 304 }, "HTTP 304 Not Modified", "ok"],
  [{ status: 201, headers: { location: "/x/1" } }, "HTTP 201 Created\nLocation: /x/1", "ok"],
  [
    { status: 429, headers: { "retry-after": "7" }, body: "slow down" },
    "HTTP 429 Too Many Requests\nRetry-After: 7\n\nslow down",
    "error",
  ],
])("%j reads %j", async (reply, text, decision) => {
  expect(await get(reply)).toMatchObject({ text, decision, upstreamStatus: reply.status });
});

test("JSON is asked for where the spec offers it", async () => {
  const accepted = async (...types) =>
    (await get(undefined, { responses: { 200: { content: Object.fromEntries(types.map((type) => [type, {}])) } } }))
      .sent.headers.accept;
  expect([await accepted("application/xml", "application/json"), await accepted("text/csv"), await accepted()]).toEqual(
    ["application/json", "text/csv", undefined],
  );
});

test("a reply may hold 50 MB after decompression, and no more", async () => {
  const zipped = (size) => ({
    headers: { "content-encoding": "gzip", "content-type": "text/plain" },
    body: gzipSync(Buffer.alloc(size, "a")),
  });
  expect((await get(zipped(50 * 2 ** 20))).text).toContain(`of ${50 * 2 ** 20} characters`);
  expect(await get(zipped(50 * 2 ** 20 + 1))).toMatchObject({
    text: expect.stringContaining("limit of 50 MB"),
    upstreamStatus: 200,
  });
});

test("a reply of several megabytes arrives whole and in order", async () => {
  const body = Array.from({ length: 1_000_000 }, (_, line) => line).join("\n");
  const { url } = await startUpstream({ body });
  const transport = new FetchTransport({ env: {} });
  const options = { signal: AbortSignal.timeout(20_000), maxBytes: 2 ** 24 };
  const reply = await transport.send({ method: "GET", url: `${url}/`, headers: {} }, options);
  await transport.close();
  expect(reply.body.toString() === body).toBe(true);
});

test("an endless reply to a write is cut off, and the write is reported as done", async () => {
  const chunk = Buffer.alloc(2 ** 20);
  const reply = (_request, response) => void response.on("drain", () => response.write(chunk)).write(chunk);
  expect((await callOnce(operation("POST /x"), {}, { reply })).text).toMatch(/limit of 50 MB.*was carried out/);
});
