import { folderWith, specOf, textOf } from "@yamkit/testing";
import { onTestFinished } from "vitest";
import { Gateway, loadGatewayConfig } from "../src/index.ts";

export const pets = specOf({
  "/pets": { get: { operationId: "listPets" }, post: { operationId: "addPet" } },
  "/pets/search": { post: { operationId: "pets/search" } },
  "/pets/{id}": { delete: { operationId: "deletePet" } },
});

/** Loads a config file that stands beside the `pets` spec. */
export async function load(settings = {}, { env = {}, files = {} } = {}) {
  const path = folderWith({
    "pets.json": pets,
    "c.json": { spec: "pets.json", audit: { destination: "audit.jsonl" }, ...settings },
    ...files,
  });
  const gateway = await Gateway.load(await loadGatewayConfig(path("c.json"), env));
  onTestFinished(() => gateway.close());
  return { gateway, path };
}

/** Like `load`, and opens the gateway for calls. */
export async function open(settings, options?) {
  const { gateway, path } = await load(settings, options);
  const pipeline = await gateway.open();
  const call = async (name, args = {}) => {
    const result = await pipeline.call({ name, arguments: args, caller: { subject: "tester" } });
    return { ...result, text: textOf(result) };
  };
  return { gateway, path, pipeline, call };
}
