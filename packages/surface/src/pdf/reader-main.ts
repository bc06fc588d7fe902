// Reads a PDF from standard input, and writes its text as lines of JSON. A thread does the parsing, which leaves the
// main one free to end the process at a limit. A heap limit would not do: inflated streams lie outside the heap.
import { buffer } from "node:stream/consumers";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import type { getDocumentProxy } from "unpdf";
import { PDF_LIMITS, type PdfMessage } from "./protocol.ts";

const WATCH_MS = 20;

async function supervise(): Promise<void> {
  const deadline = Date.now() + PDF_LIMITS.ms;
  setInterval(() => {
    const isPastLimit = Date.now() > deadline || process.memoryUsage.rss() > PDF_LIMITS.memoryBytes;
    // An ordinary exit would wait for the thread.
    if (isPastLimit) process.kill(process.pid, "SIGKILL");
  }, WATCH_MS).unref();

  const data = new Uint8Array(await buffer(process.stdin));
  // The library's own warnings stay out of the output.
  const worker = new Worker(new URL(import.meta.url), { workerData: data, transferList: [data.buffer], stdout: true });
  worker.on("message", (message: PdfMessage) => {
    process.stdout.write(`${JSON.stringify(message)}\n`);
    if ("end" in message) void worker.terminate();
  });
}

async function* readPages(pdf: Awaited<ReturnType<typeof getDocumentProxy>>): AsyncGenerator<PdfMessage> {
  let charactersLeft = PDF_LIMITS.characters;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    page.cleanup();
    const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
    if (text.length > charactersLeft) {
      // Half a line could hold half a value, which masking would not recognise.
      yield { page: text.slice(0, text.lastIndexOf("\n", charactersLeft) + 1) };
      yield { end: "tooLong" };
      return;
    }
    charactersLeft -= text.length;
    yield { page: text };
  }
  yield { end: "done" };
}

async function parse(): Promise<void> {
  const send = (message: PdfMessage) => parentPort?.postMessage(message);
  // unpdf is held at 1.7, since its latest releases do not run on Node 20.
  const unpdf = await import("unpdf");
  try {
    const pdf = await unpdf.getDocumentProxy(workerData as Uint8Array, { verbosity: 0, stopAtErrors: true });
    for await (const message of readPages(pdf)) send(message);
  } catch (error) {
    send({ end: error instanceof Error && error.name === "PasswordException" ? "locked" : "damaged" });
  }
}

await (isMainThread ? supervise() : parse());
