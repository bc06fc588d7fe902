import { startUpstream } from "@yamkit/testing";
import { expect, test } from "vitest";
import { load, open } from "../test/fixtures.ts";

const api = (baseUrl, tokenEnv) => ({ spec: "pets.json", upstream: { baseUrl, auth: { type: "bearer", tokenEnv } } });
const env = { NORTH: "north-token", SOUTH: "south-token" };

test("each API has its own prefix, upstream and credentials, which reach no other", async () => {
  const south = await startUpstream({ body: "north-token" });
  const north = await startUpstream({ status: 307, headers: { location: `${south.url}/pets` } });
  const { call } = await open(
    { spec: undefined, apis: { north: api(north.url, "NORTH"), south: api(south.url, "SOUTH") } },
    { env },
  );
  expect([(await call("north_listPets")).upstreamStatus, (await call("south_listPets")).text]).toEqual([
    307,
    "[REDACTED]",
  ]);
  expect((await call("listPets")).decision).toBe("invalid");
  expect([north, south].map(({ requests }) => requests.map(({ headers }) => headers.authorization))).toEqual([
    ["Bearer north-token"],
    ["Bearer south-token"],
  ]);
});

test.each([
  [{ allow: ["list*"] }, ["listings_listPets", "shop_listPets"]],
  [{ allow: ["*list*"] }, ["listings_listPets", "shop_listPets"]],
  [{ allow: ["shop_*Pet", "listings_listPets"] }, ["listings_listPets", "shop_addPet", "shop_deletePet"]],
  [{ allow: ["*Pet"], deny: ["deletePet", "shop_*"] }, ["listings_addPet"]],
  [{ allow: ["pets/search"] }, ["listings_pets_search", "shop_pets_search"]],
])("a prefix opens nothing and hides from no rule: %j", async (policy, exposed) => {
  const { gateway } = await load({
    spec: undefined,
    apis: { listings: { spec: "pets.json" }, shop: { spec: "pets.json" } },
    policy,
  });
  expect(gateway.exposed.map(({ name }) => name)).toEqual(exposed);
});

test.each([
  [{ spec: undefined }, 'spec: this key is required, unless there is "apis"'],
  [{ apis: { a: { spec: "pets.json" } } }, 'spec: with "apis", this belongs inside each API'],
  [{ spec: undefined, apis: { "a b": { spec: "pets.json" } } }, "since it starts tool names"],
  [
    { spec: undefined, apis: { a: api("http://127.0.0.1:1", "UNSET") } },
    "apis.a.upstream.auth.tokenEnv: the variable UNSET is not set",
  ],
])("%j is refused", async (settings, message) => {
  await expect(open(settings)).rejects.toThrow(message);
});
