import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import type { ObserveOptions, SurfaceElement, SurfaceView } from "@yamkit/core";
import pTimeout from "p-timeout";
import { isPdf, type PdfText, readPdf } from "../../pdf/read-pdf.ts";

/** The oldest are forgotten, and their files stay. */
const MAX_PDFS = 10;

/** A snapshot has the whole lines that fit in this many characters. A read or a check has all. */
const PREVIEW_LENGTH = 2000;

/** How long the first look at a PDF waits for its text, and how long a read or a check does. */
const WAIT_MS = { first: 5000, whole: 22_000 };

const STILL_READING: PdfText = { text: "", unread: "A PDF is still being read." };
const ONLY_START = "Only the start of a PDF is shown. surface_read text has all of it.";

interface Pdf {
  readonly id: string;
  readonly name: string;
  /** The number of the action that it followed. */
  readonly action: number;
  readonly reading: Promise<unknown>;
  content: PdfText;
  /** The document that it is shown with, which is the one that the first look after it found. */
  page?: string | undefined;
}

/** The PDFs that a session has saved. Each is shown after the page that it came from, until another action saves one there. */
export class Pdfs {
  #pdfs: Pdf[] = [];
  #count = 0;

  /** Starts to read a saved file, if it is a PDF. */
  async add(path: string, action: number): Promise<void> {
    const start = await buffer(createReadStream(path, { end: 1023 })).catch(() => undefined);
    if (!start || !isPdf(start)) return;
    this.#count++;
    const reading = readPdf(() => createReadStream(path)).then((content) => {
      pdf.content = content;
    });
    const pdf: Pdf = { id: `pdf${this.#count}`, name: basename(path), action, reading, content: STILL_READING };
    this.#pdfs = [...this.#pdfs, pdf].slice(-MAX_PDFS);
  }

  /** A view, with its document's PDFs at the end. */
  async addTo(view: SurfaceView, { isWhole = false, withSources }: ObserveOptions): Promise<SurfaceView> {
    const fresh = this.#pdfs.filter(({ page }) => page === undefined);
    for (const pdf of fresh) pdf.page = view.page;
    const here = this.#pdfs.filter(({ page }) => page === view.page);
    const shown = here.filter(({ action }) => action === here.at(-1)?.action);
    if (shown.length === 0) return view;

    const readings = (isWhole ? shown : fresh).map(({ reading }) => reading);
    await pTimeout(Promise.all(readings), { milliseconds: isWhole ? WAIT_MS.whole : WAIT_MS.first, message: false });
    const described = shown.map((pdf) => describePdf(pdf, isWhole));
    return {
      ...view,
      elements: [...view.elements, ...described.map(({ element }) => element)],
      unread: view.unread ?? described.find(({ unread }) => unread)?.unread,
      sources: withSources ? [...(view.sources ?? []), ...shown.map(({ content }) => content.text)] : undefined,
    };
  }
}

function describePdf(
  { id, name, content }: Pdf,
  isWhole: boolean,
): { element: SurfaceElement; unread: string | undefined } {
  const isCut = !isWhole && content.text.length > PREVIEW_LENGTH;
  const text = isCut ? content.text.slice(0, content.text.lastIndexOf("\n", PREVIEW_LENGTH) + 1) : content.text;
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const children = lines.map((line, index) => ({ id: `${id}.${index}`, role: "text", name: line }));
  const unread = isCut ? ONLY_START : content.unread;
  return { element: { id, role: "document", name, children, isPartial: unread !== undefined }, unread };
}
