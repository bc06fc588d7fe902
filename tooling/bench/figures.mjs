export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** The median of each figure for each entry. The entries take turns, so that a busy moment falls on all alike. */
export async function medians(entries, rounds, measure) {
  const samples = entries.map(() => []);
  for (let round = 1; round <= rounds; round++) {
    for (const [index, entry] of entries.entries()) samples[index].push(await measure(entry));
    console.error(`  round ${round} of ${rounds}`);
  }
  return samples.map((runs) =>
    Object.fromEntries(Object.keys(runs[0]).map((figure) => [figure, median(runs.map((run) => run[figure]))])),
  );
}

/** Prints a row in which the first value is ours and less is better, with its ratio to the best of the rest. */
export function report(title, unit, labels, values, target) {
  const ratio = values[0] / Math.min(...values.slice(1));
  const verdict = target === undefined ? "" : ` (target ${target}×: ${ratio <= target ? "met" : "MISSED"})`;
  console.log(
    `${title}: ${labels.map((label, index) => `${label} ${values[index].toFixed(0)} ${unit}`).join(", ")}; ${ratio.toFixed(2)}×${verdict}`,
  );
  if (ratio > target) process.exitCode = 1;
}
