// Scores the built-in profile. Usage: npm run masking-quality -- LABELLED.jsonl [HARMLESS.jsonl]
//   LABELLED has one { text, spans: [{ start, end, kind }] } a line, and HARMLESS one { parent, key, value }.
// A span counts as hidden when all its letters and digits are. Precision is the share of hidden ones that lie in any span.
import { readFileSync } from "node:fs";
import { BUILT_IN_KINDS, ConfigMasker } from "@yamkit/masking";

const [labelled, harmless] = process.argv.slice(2);
const read = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const percent = (part, whole) => ((100 * part) / whole).toFixed(1);
const covers = (spans, offset) => spans.some(({ start, end }) => start <= offset && offset < end);
const masker = new ConfigMasker();

const verdicts = [];
let [hidden, rightlyHidden] = [0, 0];
for (const { text, spans } of read(labelled)) {
  const found = masker.detect(text);
  const letters = [...text.matchAll(/[\p{L}\p{N}]/gu)].map(({ index }) => index);
  const masked = letters.filter((offset) => covers(found, offset));
  hidden += masked.length;
  rightlyHidden += masked.filter((offset) => covers(spans, offset)).length;
  for (const span of spans.filter(({ kind }) => BUILT_IN_KINDS.includes(kind))) {
    const own = letters.filter((offset) => covers([span], offset));
    if (own.length > 0) verdicts.push({ kind: span.kind, isHidden: own.every((offset) => covers(found, offset)) });
  }
}
const recall = (some) => `${percent(some.filter(({ isHidden }) => isHidden).length, some.length)}% of ${some.length}`;
for (const kind of new Set(verdicts.map((verdict) => verdict.kind)))
  console.log(`${kind}: ${recall(verdicts.filter((verdict) => verdict.kind === kind))}`);
console.log(`Recall: ${recall(verdicts)}. Precision: ${percent(rightlyHidden, hidden)}%.`);

if (harmless) {
  const values = read(harmless);
  const masked = values.filter(
    ({ parent, key, value }) => masker.fork().mask({ [parent]: { [key]: value } })[parent]?.[key] !== value,
  );
  console.log(
    `Harmless values masked: ${masked.length} of ${values.length}.`,
    ...masked.map(({ parent, key }) => `${parent}.${key}`),
  );
}
