import { specOf } from "@yamkit/testing";
import { expect, test } from "vitest";
import { callOnce, operation, createTools } from "../../test/fixtures.ts";

async function namesOf(ids) {
  const paths = Object.fromEntries(Object.entries(ids).map(([path, operationId]) => [path, { get: { operationId } }]));
  return Object.fromEntries(
    Object.values(await createTools(specOf(paths))).map(({ name, endpoint }) => [endpoint.path, name]),
  );
}

test.each([
  ["issues/create", "issues_create"],
  ["get-pet.by id", "get-pet_by_id"],
  ["2fa", "_2fa"],
  ["créer", "creer"],
  ["一覧", "get_pets_id"],
  [undefined, "get_pets_id"],
  [404, "_404"],
])("the operationId %s gives %s", async (id, name) => {
  expect(await namesOf({ "/pets/{id}": id })).toEqual({ "/pets/{id}": name });
});

test("long names stay apart and within 64 characters", async () => {
  const names = Object.values(await namesOf({ "/a": `${"x".repeat(70)}a`, "/b": `${"x".repeat(70)}b` }));
  expect(names.map(({ length }) => length)).toEqual([64, 64]);
  expect(names[0]).not.toBe(names[1]);
});

test("adding an operation never moves a name to another one", async () => {
  const one = await namesOf({ "/a": "pets/list" });
  const two = await namesOf({ "/b": "pets_list", "/a": "pets/list" });
  const three = await namesOf({ "/c": "pets.list", "/a": "pets/list", "/b": "pets_list" });
  expect(Object.values(two)).not.toContain(one["/a"]);
  expect(three).toMatchObject(two);
  expect(new Set(Object.values(three)).size).toBe(3);
});

test("arguments that clash or have odd names are renamed, and reach the wire under their own", async () => {
  const parameters = [
    ...["path", "query", "header", "cookie"].map((location) => ({ name: "id", in: location })),
    ...["body", "page[size]", "$top", "top"].map((name) => ({ name, in: "query" })),
  ];
  const document = operation("GET /x/{id}", { parameters });
  const names = ["id", "id_query", "id_header", "id_cookie", "body_query", "page_size", "top_query", "top"];
  expect(Object.keys((await createTools(document)).op.inputSchema.properties)).toEqual(names);
  const { sent } = await callOnce(document, Object.fromEntries(names.map((name, index) => [name, index])));
  expect(sent).toMatchObject({
    url: "/x/0?id=1&body=4&page%5Bsize%5D=5&%24top=6&top=7",
    headers: { id: "2", cookie: "id=3" },
  });
});
