import { VERSION } from "../project/files.ts";
import type { RunResult, StoryResult } from "../run/results.ts";
import { Markup, markup } from "./markup.ts";
import { formatSeconds, formatTally } from "./text.ts";

const STYLE = new Markup(`
:root { color-scheme: light dark; --line: light-dark(#d9dce1, #363b44); --quiet: light-dark(#5a6270, #a3abb8); }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; background: light-dark(#fff, #15171b); }
h1 { font-size: 1.5rem; margin: 0; } h2 { font-size: 1rem; display: inline; } h3 { font-size: 0.9rem; margin: 1rem 0 0.25rem; }
details { border: 1px solid var(--line); border-radius: 8px; padding: 0.75rem 1rem; margin: 0.75rem 0; }
summary { cursor: pointer; } small, .quiet { color: var(--quiet); }
table { border-collapse: collapse; width: 100%; margin-top: 0.75rem; } td { border-top: 1px solid var(--line); padding: 0.35rem 0.5rem; vertical-align: top; }
td:first-child { width: 4rem; } td:last-child { text-align: right; white-space: nowrap; }
.passed { color: light-dark(#146c36, #6fd394); } .failed { color: light-dark(#b3261e, #ff9a90); font-weight: 600; }
pre { overflow: auto; max-height: 30rem; padding: 0.75rem; border-radius: 6px; background: light-dark(#f4f5f7, #1f2228); margin: 0; }
img { max-width: 100%; border: 1px solid var(--line); border-radius: 6px; }
`);

/** A run as one page that needs no other file, and runs no script. */
export function htmlReport(run: RunResult, pictures: ReadonlyMap<string, Buffer>): string {
  const failed = run.stories.filter(({ status }) => status === "failed");
  const passed = run.stories.filter(({ status }) => status === "passed");
  const stories = [...failed, ...passed];
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="yam-format-version" content="${VERSION}">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${formatTally(run)}</title>
<style>${STYLE}</style>
<main>
<h1 class="${run.status}">${formatTally(run)}</h1>
<p class="quiet">Run ${run.id}, by ${run.by}, in ${formatSeconds(run.ms)}${run.baseUrl && `, on ${run.baseUrl}`}</p>
${stories.map((story) => renderStory(story, pictures.get(story.failure?.screenshot ?? ""), stories.length === 1))}
</main>
</html>
`.source;
}

function renderStory(
  { name, status, ms, steps, inputs, outputs, failure }: StoryResult,
  picture: Buffer | undefined,
  isAlone: boolean,
): Markup {
  const rows = steps.map(renderStep);
  return markup`<details${(failure !== undefined || isAlone) && " open"}>
<summary><span class="${status}">${status}</span> <h2>${name}</h2> <small>${formatSeconds(ms)}</small></summary>
<table>${rows}</table>
${failure && markup`<p class="failed">${failure.code}: ${failure.message}</p>`}
${renderSection("What was tried", failure?.tried.join("\n"))}${renderSection("Inputs", formatValues(inputs))}${renderSection("Outputs", formatValues(outputs))}
${picture && markup`<h3>The screen</h3><img alt="The screen at the failure" src="data:image/png;base64,${picture.toString("base64")}">`}
${renderSection("The snapshot", failure?.screen)}
</details>`;
}

function renderStep({ status, intent, label, place, ms }: StoryResult["steps"][number]): Markup {
  const details = intent ? `${label} · ${place}` : place;
  const description = markup`${intent ?? label}<br><small>${details}</small>`;
  return markup`<tr><td class="${status}">${status}</td><td>${description}</td><td class="quiet">${ms} ms</td></tr>`;
}

function renderSection(title: string, text: string | undefined): Markup | undefined {
  return text ? markup`<h3>${title}</h3><pre tabindex="0">${text}</pre>` : undefined;
}

function formatValues(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join("\n");
}
