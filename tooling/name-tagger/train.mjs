// Trains the name tagger, and writes packages/masking/data/name-tagger.bin or prints a score. See README.md.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { formatScore, scoreSpans } from "@yamkit/acceptance/span-score";
import { encodeNetwork, NameTagger } from "@yamkit/masking/internal/training";
import { readLabelledSets, readTechnicalTexts } from "./corpora.mjs";
import { fitNetwork, listExamples } from "./fit.mjs";
import { generateForeignText, generateText, swapNames } from "./generate.mjs";

const USAGE = "Usage: node tooling/name-tagger/train.mjs FOLDER [--score tune|test]";

/** Settings are chosen on the other parts, so that this one gives an honest score. */
const TEST_PART = 3;

const GENERATED_TEXTS = 80_000;
const FOREIGN_TEXTS = 12_000;
const GENERATED_WEIGHT = 0.4;
const TECHNICAL_WEIGHT = 0.5;
const SWAPPED_WEIGHT = 0.4;
/** Small sets that are like the text that is masked count more, and noisy ones less. Any other has the weight 1. */
const WEIGHT_BY_SET = { "en-web": 2, "de-pud": 1.5, "en-btc": 0.7, "en-wnut17": 0.7 };
/** These sets have few names among their capitals, which would make the tagger too shy in their languages. */
const NAME_BOOST_BY_SET = { "de-pud": 3, "sv-talbanken": 2 };

const { values, positionals } = parseArgs({ allowPositionals: true, options: { score: { type: "string" } } });
if (positionals.length !== 1 || ![undefined, "tune", "test"].includes(values.score)) {
  console.error(USAGE);
  process.exit(2);
}

function generateExamples(length, generate) {
  return Array.from({ length }, generate).flatMap((sample) => listExamples(sample, GENERATED_WEIGHT));
}

const documents = readLabelledSets(positionals[0]);
const sharedExamples = [
  ...readTechnicalTexts().flatMap((sample) => listExamples(sample, TECHNICAL_WEIGHT)),
  ...generateExamples(GENERATED_TEXTS, generateText),
  ...generateExamples(FOREIGN_TEXTS, generateForeignText),
];

function listDocumentExamples(document) {
  const weight = WEIGHT_BY_SET[document.set] ?? 1;
  const nameWeight = weight * (NAME_BOOST_BY_SET[document.set] ?? 1);
  const examples = listExamples(document, weight, nameWeight);
  if (document.spans.length === 0) return examples;
  return examples.concat(listExamples(swapNames(document), SWAPPED_WEIGHT * weight, SWAPPED_WEIGHT * nameWeight));
}

function trainWithout(...parts) {
  const kept = documents.filter(({ part }) => !parts.includes(part));
  return fitNetwork(sharedExamples.concat(kept.flatMap(listDocumentExamples)));
}

/** Scores each document with a tagger that saw neither its part nor the test part. */
function printScores(scored) {
  const parts = new Set(scored.map(({ part }) => part));
  const taggerByPart = new Map(Array.from(parts, (part) => [part, new NameTagger(trainWithout(part, TEST_PART))]));
  const detect = ({ text, part }) => taggerByPart.get(part).findNames(text);
  for (const name of new Set(scored.map(({ set }) => set))) {
    const inSet = scored.filter(({ set }) => set === name);
    console.log(`${name}: ${formatScore(scoreSpans(inSet, detect, ["NAME"]))}`);
  }
}

if (values.score === "test") printScores(documents.filter(({ part }) => part === TEST_PART));
else if (values.score === "tune") printScores(documents.filter(({ part }) => part !== TEST_PART));
else
  writeFileSync(new URL("../../packages/masking/data/name-tagger.bin", import.meta.url), encodeNetwork(trainWithout()));
