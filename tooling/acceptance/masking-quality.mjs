// Scores the built-in profile. Usage: npm run masking-quality -- LABELLED.jsonl [HARMLESS.jsonl]
//   LABELLED has one { text, spans: [{ start, end, kind }] } a line, and HARMLESS one { parent, key, value }.
import { BUILT_IN_KINDS, ConfigMasker } from "@yamkit/masking";
import { formatRecall, formatScore, readJsonLines, scoreSpans } from "./span-score.mjs";

const [labelled, harmless] = process.argv.slice(2);
const masker = new ConfigMasker();

const score = scoreSpans(readJsonLines(labelled), ({ text }) => masker.detect(text), BUILT_IN_KINDS);
for (const kind of new Set(score.verdicts.map((verdict) => verdict.kind)))
  console.log(`${kind}: ${formatRecall(score.verdicts.filter((verdict) => verdict.kind === kind))}`);
console.log(formatScore(score));

if (harmless) {
  const values = readJsonLines(harmless);
  const masked = values.filter(
    ({ parent, key, value }) => masker.fork().mask({ [parent]: { [key]: value } })[parent]?.[key] !== value,
  );
  console.log(
    `Harmless values masked: ${masked.length} of ${values.length}.`,
    ...masked.map(({ parent, key }) => `${parent}.${key}`),
  );
}
