import { ConfigMasker } from "../src/index.ts";

/** Masks a text and restores it, with « and » around each value that was hidden. Any such marks in it are dropped first. */
export function markHidden(text, masker = new ConfigMasker()) {
  const masked = masker.mask(text.replace(/[«»]/g, ""));
  return masker.restore(masked.replace(/<[A-Z_]+_\d+>/g, "«$&»"));
}
