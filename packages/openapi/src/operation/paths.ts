import type { JsonObject } from "@yamkit/core";
import { isObject } from "@yamkit/core/internal";
import type { SkippedOperation } from "../endpoint.ts";
import type { Documents } from "../spec/documents.ts";
import { asObject, asText } from "../spec/fields.ts";
import { idFromRoute, type Nameable } from "./names.ts";
import { UnusableError } from "../spec/unusable.ts";

const METHODS = new Set(["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"]);

/** An Operation Object and where it stands. */
export interface Route extends Nameable {
  readonly operation: JsonObject;
  readonly pathItem: JsonObject;
}

/** Runs a step for one operation. If the operation proves unusable, it is noted and the result is `undefined`. */
export async function runOrSkip<T>(
  { method, path }: { method: string; path: string },
  { documents, skipped }: { documents: Documents; skipped: SkippedOperation[] },
  step: () => T,
): Promise<T | undefined> {
  try {
    return await documents.run(step);
  } catch (error) {
    if (!(error instanceof UnusableError)) throw error;
    skipped.push({ method, path, reason: error.message });
    return undefined;
  }
}

/** The operations of the Paths Object, in the spec's order. */
export async function listRoutes(documents: Documents, skipped: SkippedOperation[]): Promise<Route[]> {
  const routes: Route[] = [];
  const context = { documents, skipped };
  const paths = await runOrSkip({ method: "*", path: "*" }, context, () => documents.follow(documents.root.paths));
  for (const [path, node] of Object.entries(paths ?? {})) {
    if (path.startsWith("x-")) continue;
    const pathItem = (await runOrSkip({ method: "*", path }, context, () => documents.follow(node))) ?? {};
    const standard = Object.entries(pathItem).filter(([key]) => METHODS.has(key.toLowerCase()));
    for (const [key, value] of [...standard, ...Object.entries(asObject(pathItem.additionalOperations))]) {
      const method = key.toUpperCase();
      const operation = await runOrSkip({ method, path }, context, () => {
        if (!isObject(value)) throw new UnusableError("it is not an Operation Object");
        if (method === "CONNECT" || !/^[A-Z][A-Z-]*$/.test(method))
          throw new UnusableError("its method cannot be sent");
        return documents.follow(value);
      });
      if (!operation) continue;
      routes.push({
        method,
        path,
        pathItem,
        operation,
        operationId: asText(operation.operationId) ?? idFromRoute(method, path),
      });
    }
  }
  return routes;
}
