// Permissions that live outside the spec: a source notes each operation's department, and a filter reads it.
import { buildServer, FetchTransport, OpenApiSpecSource } from "@yamkit/mcp-anyapi";
import { startCrm } from "./crm.mjs";

const DEPARTMENTS = { findCustomers: ["sales", "support"], updateCustomer: ["support"] };

class DepartmentSource extends OpenApiSpecSource {
  async load() {
    const spec = await super.load();
    const endpoints = spec.endpoints.map((endpoint) => ({
      ...endpoint,
      extras: { departments: DEPARTMENTS[endpoint.name] ?? [] },
    }));
    return { ...spec, endpoints };
  }
}

const byDepartment = { isVisible: (tool, { claims }) => tool.extras.departments.includes(claims?.department) };

const baseUrl = await startCrm();
const server = await buildServer({
  specSource: new DepartmentSource({ url: `${baseUrl}/openapi.json` }),
  transport: new FetchTransport({ baseUrl }),
  visibility: byDepartment,
});

for (const department of ["sales", "support"]) {
  const caller = { subject: `someone in ${department}`, claims: { department } };
  const { decision } = await server.callTool({ name: "updateCustomer", arguments: { id: 7, body: {} }, caller });
  const names = server.listTools(caller).map(({ name }) => name);
  console.log(`${department} has ${names.join(" and ")}; an update is ${decision}`);
}
await server.close();
