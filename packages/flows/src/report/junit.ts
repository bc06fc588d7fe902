import { VERSION } from "../project/files.ts";
import type { RunResult } from "../run/results.ts";
import { markup } from "./markup.ts";
import { describeFailure } from "./text.ts";

/** A run as JUnit XML, with a test case for each story. */
export function junitReport({ id, by, startedAt, ms, stories }: RunResult): string {
  const counts = markup`tests="${stories.length}" failures="${stories.filter(({ failure }) => failure).length}" errors="0" time="${ms / 1000}"`;
  const cases = stories.map(({ name, id: story, file, ms: took, failure }) => {
    const details = failure && [...describeFailure(failure), "", failure.screen ?? ""].join("\n");
    return markup`
    <testcase name="${name}" classname="${story}" file="${file}" time="${took / 1000}">${
      failure && markup`<failure type="${failure.code}" message="${failure.message}">${details}</failure>`
    }</testcase>`;
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite name="yam" ${counts} timestamp="${startedAt.slice(0, 19)}">
    <properties><property name="version" value="${VERSION}"/><property name="run" value="${id}"/><property name="by" value="${by}"/></properties>${cases}
  </testsuite>
</testsuites>
`.source;
}
