const TIME = /\b(\d{1,2}):(\d\d):(\d\d)(?:[.,]\d+)?/g;
const AGE = /\b(?:\d+|an?|a few) ?[a-z]{1,7} ago\b|\bjust now\b/gi;

/** A text without the parts that a running clock, or an age that is counted up, would change. */
export function withoutClocks(text: string): string {
  return text.replace(TIME, "0").replace(AGE, "0");
}

/** Whether two texts could be one that a clock has changed within some seconds. A fixed timestamp jumps further. */
export function areSameButForClocks(a: string, b: string, seconds: number): boolean {
  if (a === b) return true;
  if (withoutClocks(a) !== withoutClocks(b)) return false;
  const timesIn = (text: string) =>
    [...text.matchAll(TIME)].map((time) => time.slice(1).reduce((sum, unit) => sum * 60 + Number(unit), 0));
  const later = timesIn(b);
  return timesIn(a).every((time, index) => Math.abs(time - (later[index] ?? time)) <= seconds);
}
