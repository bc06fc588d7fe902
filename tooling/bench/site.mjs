import { once } from "node:events";
import { createServer } from "node:http";
import { todoBuilds } from "@yamkit/acceptance/outside";
import sirv from "sirv";

/** Serves a folder on loopback, and before it the HTML that `pageAt` gives for a URL. */
export async function startSite(pageAt = () => undefined, folder = todoBuilds()) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const page = pageAt(request.url);
    if (page === undefined) return files(request, response);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  server.on("connection", (socket) => socket.unref());
  return `http://127.0.0.1:${server.address().port}`;
}
