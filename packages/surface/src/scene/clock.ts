/** A time with seconds, such as `1:02:03` or `10:15:00.250`. */
const TIME = /\b(\d{1,2}):(\d\d):(\d\d)(?:[.,]\d+)?/g;

/** Such as `5 minutes ago`, `3s ago`, `an hour ago`, `just now` or `now`. */
const AGE = /\b(?:\d+|an?|a few) ?[a-z]{1,7} ago\b|\b(?:just )?now\b/gi;

/** A text without the parts that a running clock, or an age that is counted up, would change. */
export function withoutClocks(text: string): string {
  return text.replace(TIME, "0").replace(AGE, "0");
}

/** Whether two texts could be one that a clock has changed within some seconds. Another record's timestamp jumps further. */
export function areSameButForClocks(a: string, b: string, maxSeconds: number): boolean {
  if (a === b) return true;
  if (withoutClocks(a) !== withoutClocks(b)) return false;
  const otherTimes = readTimes(b);
  return readTimes(a).every((time, index) => Math.abs(time - (otherTimes[index] ?? time)) <= maxSeconds);
}

/** Each time in a text, in seconds. */
function readTimes(text: string): number[] {
  return [...text.matchAll(TIME)].map(
    ([, hours, minutes, seconds]) => Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds),
  );
}
