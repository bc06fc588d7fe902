import { folderWith, specOf } from "@yamkit/testing";
import { expect, test } from "vitest";
import { OpenApiSpecSource } from "../index.ts";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema) => ({ description: "", content: { "text/csv": {}, "application/json": { schema } } });

const schemas = {
  User: { title: "A person", properties: { manager: ref("User") } },
  Team: { properties: { lead: ref("User") } },
  Users: { type: "array", items: ref("User") },
  Admin: { allOf: [ref("User"), { properties: { team: ref("Team") } }] },
  Loop: { allOf: [ref("Loop")], anyOf: [ref("Loop"), { type: "array", items: ref("Loop") }] },
};

async function loadShape(options, status = 200) {
  const { endpoints } = await new OpenApiSpecSource(options).load();
  return endpoints[0].loadReplyShape(status);
}

const withResponses = (responses) => specOf({ "/a": { get: { responses } } }, { components: { schemas } });

test.each([
  ["a reference", ref("User"), "", "User"],
  ["a title", { title: "Simple User" }, "", "Simple User"],
  ["a cycle", ref("User"), "manager.manager", "User"],
  ["a list with a name of its own", ref("Users"), "", "User"],
  ["a list of lists", { type: "array", items: ref("Users") }, "manager", "User"],
  ["a schema that extends another", ref("Admin"), "", "Admin"],
  ["a member that it inherits", ref("Admin"), "manager", "User"],
  ["a member that it adds", ref("Admin"), "team.lead", "User"],
  ["a wrapped reference", { nullable: true, allOf: [ref("Team")] }, "", "Team"],
  ["a union with null", { anyOf: [{ type: "null" }, ref("Team")] }, "", "Team"],
  ["a union with {}", { oneOf: [ref("User"), { properties: {}, additionalProperties: false }] }, "", "User"],
  ["a union of two things", { oneOf: [ref("User"), ref("Team")] }, "", undefined],
  ["a member of a union", { oneOf: [ref("User"), ref("Team")] }, "lead", "User"],
  ["a map", { additionalProperties: ref("Users") }, "anything", "User"],
  ["an undeclared member", ref("User"), "constructor", undefined],
  ["a pointer into a schema", { $ref: "#/components/schemas/Team/properties/lead" }, "", "User"],
  ["a schema that includes itself", ref("Loop"), "", "Loop"],
  ["a member beside a broken one", { properties: { a: ref("Gone"), b: ref("Team") } }, "b.lead", "User"],
])("the name of %s", async (_what, schema, path, name) => {
  let shape = await loadShape({ document: withResponses({ 200: json(schema) }) });
  for (const key of path.split(".").filter(Boolean)) shape = shape?.member(key);
  expect(shape?.name).toBe(name);
});

test("the status picks the response", async () => {
  const document = withResponses({ 200: json(ref("User")), "2XX": json(ref("Team")), default: json(ref("Admin")) });
  const shapes = await Promise.all([200, 201, 404].map((status) => loadShape({ document }, status)));
  expect(shapes.map(({ name }) => name)).toEqual(["User", "Team", "Admin"]);
});

test("Swagger 2 has its names under definitions", async () => {
  const document = {
    swagger: "2.0",
    paths: { "/a": { get: { responses: { 200: { $ref: "#/responses/RepositoryList" } } } } },
    responses: { RepositoryList: { schema: { type: "array", items: { $ref: "#/definitions/Repository" } } } },
    definitions: { Repository: { properties: { owner: { $ref: "#/definitions/User" } } }, User: {} },
  };
  const shape = await loadShape({ document });
  expect([shape.name, shape.member("owner").name]).toEqual(["Repository", "User"]);
});

test("a schema in another file goes by the file's name", async () => {
  const path = folderWith({
    "spec.json": withResponses({ 200: json({ $ref: "models/Pet.json" }) }),
    "models/Pet.json": { properties: { owner: { $ref: "people.json#/Owner" } } },
    "models/people.json": { Owner: {} },
  });
  const shape = await loadShape({ path: path("spec.json") });
  expect([shape.name, shape.member("owner").name]).toEqual(["Pet", "Owner"]);
});
