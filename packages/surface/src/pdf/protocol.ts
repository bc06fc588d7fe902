/** What reading one PDF may take. */
export const PDF_LIMITS = { ms: 20_000, memoryBytes: 768 * 2 ** 20, characters: 1_000_000 };

/** A line of the reader's output: each page's text in turn, and then how it ended. */
export type PdfMessage = { readonly page: string } | { readonly end: "done" | "damaged" | "locked" | "tooLong" };
