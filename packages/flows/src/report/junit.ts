import { VERSION } from "../project/files.ts";
import { describeFailure, type RunResult, type StoryResult } from "../run/results.ts";
import { type Markup, markup } from "./markup.ts";

/** A run as JUnit XML, with a test case for each story. */
export function junitReport({ id, by, startedAt, ms, stories }: RunResult): string {
  const failures = stories.filter(({ failure }) => failure).length;
  const counts = markup`tests="${stories.length}" failures="${failures}" errors="0" time="${ms / 1000}"`;
  const cases = stories.map(renderTestCase);
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite name="yam" ${counts} timestamp="${startedAt.slice(0, 19)}">
    <properties><property name="version" value="${VERSION}"/><property name="run" value="${id}"/><property name="by" value="${by}"/></properties>${cases}
  </testsuite>
</testsuites>
`.source;
}

function renderTestCase({ name, id, file, ms, failure }: StoryResult): Markup {
  const details = failure && [...describeFailure(failure), "", failure.screen ?? ""].join("\n");
  const content = failure && markup`<failure type="${failure.code}" message="${failure.message}">${details}</failure>`;
  return markup`
    <testcase name="${name}" classname="${id}" file="${file}" time="${ms / 1000}">${content}</testcase>`;
}
