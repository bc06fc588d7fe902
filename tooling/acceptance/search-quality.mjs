// Reports how often search puts the right tool first, and in the top five. Usage: npm run search-quality [-- SET]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Pipeline, Policy } from "@yamkit/core";
import { endpointTools, OpenApiSpecSource, Upstream } from "@yamkit/openapi";
import { parse } from "yaml";
import { githubSpec, specDirectory } from "./outside.mjs";

const TARGET = 0.9;

const inDirectory = (name) => join(specDirectory(), name);
const SPECS = {
  github: githubSpec(),
  stripe: inDirectory("stripe.com.json"),
  kubernetes: inDirectory("kubernetes.io.json"),
  slack: inDirectory("slack.com.json"),
  spotify: inDirectory("spotify.com.json"),
};

const sets = parse(readFileSync(new URL("search-tasks.yaml", import.meta.url), "utf8"));
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sets)) {
  const ranks = [];
  for (const [api, tasks] of Object.entries(sets[name])) {
    const tools = endpointTools(await new OpenApiSpecSource({ path: SPECS[api] }).load(), new Upstream());
    const { catalog, finder } = new Pipeline({ tools, policy: new Policy({ mode: "denylist" }) });
    for (const [task, label] of Object.entries(tasks)) {
      const right = [label].flat();
      for (const tool of right) if (!catalog.find(tool)) throw new Error(`${api} has no tool ${tool}`);
      const hits = (await finder.search(task, { subject: "cli" }, 5)).map((hit) => hit.name);
      ranks.push(hits.findIndex((hit) => right.includes(hit)));
      if (ranks.at(-1) === -1) console.log(`miss: ${api}: "${task}" wants ${right[0]}, and got ${hits.join(", ")}`);
    }
  }
  const [first, topFive] = [ranks.filter((rank) => rank === 0).length, ranks.filter((rank) => rank >= 0).length];
  console.log(`${name}: of ${ranks.length} tasks, ${first} have the right tool first and ${topFive} in the top five.`);
  if (name === "tuning" && topFive / ranks.length < TARGET) process.exitCode = 1;
}
