import { once } from "node:events";
import { createServer } from "node:http";
import { todoBuilds } from "@yamkit/acceptance/outside";
import sirv from "sirv";

/** Serves TodoMVC's builds on loopback, and before them the HTML in `pages`, by path. */
export async function startSite(pages = {}) {
  const files = sirv(todoBuilds(), { dev: true });
  const server = createServer((request, response) => {
    const page = pages[request.url];
    if (page === undefined) return files(request, response);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  server.on("connection", (socket) => socket.unref());
  return `http://127.0.0.1:${server.address().port}`;
}
