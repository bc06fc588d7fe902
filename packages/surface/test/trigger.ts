/**
 * Lets a test choose the moment at which a page runs some code, where a timer would race with the test.
 * Serve `routes` beside the page, put `script` in it, and call `fire`.
 */
export function createTrigger(code) {
  let onListening;
  const listening = new Promise((resolve) => (onListening = resolve));
  return {
    // An action waits for a page's requests, but not for an event stream.
    script: `<script>new EventSource("/trigger").onmessage = () => { ${code} }</script>`,
    routes: {
      "/trigger"(_request, response) {
        response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
        onListening(response);
      },
    },
    async fire() {
      (await listening).write("data: now\n\n");
    },
  };
}
