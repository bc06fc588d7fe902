import { expect, test } from "vitest";
import { areSameButForClocks, withoutClocks } from "./clock.ts";

test.each([
  ["Up for 1:02:03.5", "Up for 0"],
  ["Sent 5 minutes ago, seen just now", "Sent 0, seen 0"],
  ["an hour ago", "0"],
  ["Meeting at 10:30 in room 5", "Meeting at 10:30 in room 5"],
])("%j without clocks is %j", (text, rest) => {
  expect(withoutClocks(text)).toBe(rest);
});

test.each([
  ["Job 0:59:58", "Job 1:00:03", true],
  ["Job 0:59:58", "Job 1:00:04", false],
  ["Job 1 0:00:01", "Job 2 0:00:01", false],
  ["3s ago", "a few seconds ago", true],
  ["Ann commented now", "Ann commented 1 minute ago", true],
  ["Ann commented now", "Bob commented 1 minute ago", false],
  ["Pay now", "Pay later", false],
])("whether %j can become %j in five seconds: %s", (before, after, isSame) => {
  expect(areSameButForClocks(before, after, 5)).toBe(isSame);
});
