import { PassThrough, type Readable, type Writable } from "node:stream";
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";

/** A stdio server that resolves once its input has ended and it has cleaned up. */
type Serve = (streams: { input: Readable; output: Writable }) => Promise<void>;

/** A client's end of MCP over stdio, to a server in this process. Closing it waits until the server has stopped. */
export class StreamTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  readonly #toServer = new PassThrough();
  readonly #fromServer = new PassThrough();
  readonly #stopped: Promise<void>;

  constructor(serve: Serve) {
    this.#stopped = serve({ input: this.#toServer, output: this.#fromServer });
  }

  async start(): Promise<void> {
    const buffer = new ReadBuffer();
    this.#fromServer.on("data", (chunk: Buffer) => {
      buffer.append(chunk);
      for (let message = buffer.readMessage(); message; message = buffer.readMessage()) this.onmessage?.(message);
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#toServer.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    this.#toServer.end();
    await this.#stopped;
    this.onclose?.();
  }
}
