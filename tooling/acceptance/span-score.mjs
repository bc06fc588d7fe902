// A span counts as hidden when all its letters and digits are. Precision is the share of hidden ones that lie in any span.
import { readFileSync } from "node:fs";

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/gu;

/** The values of a file with one JSON value a line. */
export function readJsonLines(path) {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

const covers = (spans, offset) => spans.some(({ start, end }) => start <= offset && offset < end);
const formatPercent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

/** Compares what `detect` finds in each `{ text, spans }` with its spans. Recall counts the spans of `kinds`. */
export function scoreSpans(samples, detect, kinds) {
  const score = { verdicts: [], hidden: 0, rightlyHidden: 0 };
  for (const sample of samples) {
    const { text, spans } = sample;
    const found = detect(sample);
    const letters = Array.from(text.matchAll(LETTER_OR_DIGIT), ({ index }) => index);
    const masked = letters.filter((offset) => covers(found, offset));
    score.hidden += masked.length;
    score.rightlyHidden += masked.filter((offset) => covers(spans, offset)).length;
    for (const { start, end, kind } of spans.filter((span) => kinds.includes(span.kind))) {
      const own = letters.filter((offset) => start <= offset && offset < end);
      if (own.length > 0) score.verdicts.push({ kind, isHidden: own.every((offset) => covers(found, offset)) });
    }
  }
  return score;
}

/** `81.8% of 900` */
export function formatRecall(verdicts) {
  return `${formatPercent(verdicts.filter(({ isHidden }) => isHidden).length, verdicts.length)} of ${verdicts.length}`;
}

/** `Recall: 81.8% of 900. Precision: 99.8%.` */
export function formatScore({ verdicts, hidden, rightlyHidden }) {
  return `Recall: ${formatRecall(verdicts)}. Precision: ${formatPercent(rightlyHidden, hidden)}.`;
}
