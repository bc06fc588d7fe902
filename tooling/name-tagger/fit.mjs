// Fits the network by stochastic gradient descent on the logistic loss.
import { Features, HIDDEN_UNITS, isCandidate, MARGIN, ROW_BITS, WordList } from "@yamkit/masking/internal/training";
import { random, shuffle } from "./random.mjs";

const EPOCHS = 10;
/** It falls evenly to nothing over the run. */
const LEARNING_RATE = 0.04;
/** Each step leaves out this share of the features, so that no single one is relied on. */
const DROPOUT = 0.15;
/** Rows that this many examples use start at random, which sets the hidden units apart. The rest start at zero. */
const MIN_USES_FOR_RANDOM_START = 500;
const START_RANGE = 0.2;
/** The weight of a hidden unit in the score. Half of the units count for a name, and half against. */
const OUTPUT_WEIGHT = 0.5;
/** Weights are stored as whole multiples of this. */
const WEIGHT_STEP = 1 / 100;
const MAX_INT8 = 127;

/** An example for each word of a labelled text that the tagger would ask the network about. */
export function listExamples({ text, spans }, weight, nameWeight = weight) {
  const words = new WordList(text.length);
  words.read(text);
  const features = new Features();
  const examples = [];
  for (let index = MARGIN; index < words.end; index++) {
    if (!isCandidate(words, index)) continue;
    features.describe(words, index);
    const isName = spans.some(({ start, end }) => start < words.ends[index] && words.starts[index] < end);
    examples.push({
      rows: Array.from(features.rows.subarray(0, features.count)),
      isName,
      weight: isName ? nameWeight : weight,
    });
  }
  return examples;
}

function createTable(examples) {
  const uses = new Int32Array(1 << ROW_BITS);
  for (const { rows } of examples) for (const row of rows) uses[row]++;
  return Float32Array.from({ length: uses.length * HIDDEN_UNITS }, (_, at) =>
    uses[Math.floor(at / HIDDEN_UNITS)] >= MIN_USES_FOR_RANDOM_START ? (random() - 0.5) * START_RANGE : 0,
  );
}

const output = Float32Array.from({ length: HIDDEN_UNITS }, (_, unit) => (unit % 2 ? OUTPUT_WEIGHT : -OUTPUT_WEIGHT));
const sums = new Float32Array(HIDDEN_UNITS);
const changes = new Float32Array(HIDDEN_UNITS);
/** Drawn once, since a draw for each feature of each step would take most of the time. */
const dropped = Uint8Array.from({ length: 100_003 }, () => Number(random() < DROPOUT));
let draws = 0;

function learn(table, { rows, isName, weight }, rate) {
  const kept = rows.filter(() => dropped[draws++ % dropped.length] === 0);
  sums.fill(0);
  for (const row of kept) {
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) sums[unit] += table[row * HIDDEN_UNITS + unit];
  }
  let score = 0;
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) score += Math.max(0, sums[unit]) * output[unit];
  const error = Number(isName) - 1 / (1 + Math.exp(-score));
  for (let unit = 0; unit < HIDDEN_UNITS; unit++)
    changes[unit] = sums[unit] > 0 ? rate * weight * error * output[unit] : 0;
  for (const row of kept) {
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) table[row * HIDDEN_UNITS + unit] += changes[unit];
  }
}

/** A network that is trained on the examples. */
export function fitNetwork(examples) {
  const table = createTable(examples);
  let stepsLeft = EPOCHS * examples.length;
  const ratePerStep = LEARNING_RATE / stepsLeft;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const example of shuffle(examples)) learn(table, example, ratePerStep * stepsLeft--);
  }
  return {
    table: Int8Array.from(table, (weight) => Math.max(-MAX_INT8, Math.min(MAX_INT8, Math.round(weight / WEIGHT_STEP)))),
    // In use no feature is left out, so the sums are larger than they were in training.
    output: output.map((weight) => weight * WEIGHT_STEP * (1 - DROPOUT)),
  };
}
