import { LLMock } from "@copilotkit/aimock";
import { bodyOf, specOf, startUpstream } from "@yamkit/testing";
import { onTestFinished } from "vitest";

export const crmSpec = specOf({
  "/customers": {
    get: { operationId: "findCustomer", parameters: [{ name: "email", in: "query", schema: { type: "string" } }] },
  },
  "/customers/{id}": {
    patch: {
      operationId: "updateCustomer",
      parameters: [{ name: "id", in: "path", required: true, schema: { type: "integer" } }],
      requestBody: bodyOf({ type: "object" }),
    },
  },
});

/** An API that has a customer for any address. `mara@…` is Mara Okafor. */
export function startCrm() {
  return startUpstream(({ query, text }) => {
    const email = query[0]?.[1] ?? "mara@example.com";
    const name = email.startsWith("mara") ? "Mara Okafor" : `Zq${email.split("@")[0]}`;
    return { body: { id: 7, name, email, phone: "+44 20 7946 0958", ...(text && JSON.parse(text)) } };
  });
}

/** The first token of a kind in a text. */
const tokenIn = (text, kind) => new RegExp(`<${kind}_\\d+>`).exec(text)?.[0];

/** A model over HTTP that looks a customer up, gives them the phone in the question, and says so. */
export async function startModel() {
  const mock = new LLMock({ port: 0, host: "127.0.0.1" });
  const call = (name, args) => ({ toolCalls: [{ name, arguments: JSON.stringify(args) }] });
  const respond = ({ messages }) => {
    const turn = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
    const [question, found, updated] = turn.filter(({ role }) => role !== "assistant").map(({ content }) => content);
    if (!found) return call("findCustomer", { email: tokenIn(question, "EMAIL") });
    if (!updated && tokenIn(question, "PHONE"))
      return call("updateCustomer", { id: 7, body: { phone: tokenIn(question, "PHONE") } });
    return { content: `${JSON.parse(found).name} has ${tokenIn(updated ?? "", "PHONE") ?? JSON.parse(found).phone}.` };
  };
  await mock.on({ predicate: () => true }, respond, { chunkSize: 4 }).start();
  onTestFinished(() => mock.stop());
  return { url: mock.url, mock, traffic: () => JSON.stringify(mock.getRequests().map(({ body }) => body)) };
}
