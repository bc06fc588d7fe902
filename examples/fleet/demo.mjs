// Shows two replicas acting as one: shared limits, a yes that either can take, and one audit log.
import { execFileSync } from "node:child_process";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { startFleet, yamcp } from "./fleet.mjs";

const { url, folder, env, stop } = await startFleet();

async function connect(token) {
  const options = { capabilities: { elicitation: {} }, versionNegotiation: { mode: "auto" } };
  const client = new Client({ name: "fleet-demo", version: "1.0.0" }, options);
  client.setRequestHandler("elicitation/create", ({ params }) => {
    console.log(`\nThe person is asked, and says yes:\n${params.message}`);
    return { action: "accept", content: { confirm: true } };
  });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { authorization: `Bearer ${token}` } } }),
  );
  return client;
}

try {
  const [support, reports] = [await connect(env.SUPPORT_TOKEN), await connect(env.REPORTS_TOKEN)];
  const names = async (client) => (await client.listTools()).tools.map(({ name }) => name).join(", ");
  console.log(`\nnginx is at ${url}\nsupport sees: ${await names(support)}\nreports sees: ${await names(reports)}`);

  const results = await Promise.all(Array.from({ length: 30 }, () => reports.callTool({ name: "listPets" })));
  console.log(
    `\nOf 30 calls at once against a burst of 10, ${results.filter(({ isError }) => !isError).length} were admitted.`,
  );

  console.log((await support.callTool({ name: "deletePet", arguments: { petId: 2 } })).content[0].text);
  await Promise.all([support.close(), reports.close()]);

  for (const command of [["show", "--summary"], ["verify"]]) {
    console.log(`\n$ yamcp audit ${command.join(" ")}`);
    execFileSync(process.execPath, [yamcp, "audit", ...command], { cwd: folder, env, stdio: "inherit" });
  }
} finally {
  await stop();
}
