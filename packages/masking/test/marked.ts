import { expect } from "vitest";
import { ConfigMasker } from "../src/index.ts";

/** Checks that exactly what stands between « and » is hidden, and that it comes back as it was. */
export function expectHidden(marked, masker = new ConfigMasker()) {
  const text = marked.replace(/[«»]/g, "");
  const masked = masker.mask(text);
  expect(masked.replace(/<[A-Z_]+_\d+>/g, "«»")).toBe(marked.replace(/«[^»]*»/g, "«»"));
  expect(masker.restore(masked)).toBe(text);
}
