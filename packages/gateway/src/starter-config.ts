import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type AuthConfig, type EndpointToolSpec, isHttpUrl, type SecurityScheme, type Spec } from "@yamkit/openapi";

const SCHEMA_URL = new URL("config.schema.json", import.meta.url);

/** A first config for a spec. */
export interface StarterConfig {
  /** JSON with comments. */
  readonly text: string;
  /** The environment variables that it names. */
  readonly variables: readonly string[];
  /** A short name for the server, from the spec's title. */
  readonly name: string;
}

/** Where a starter config will live, and what it points to. */
export interface StarterOptions {
  readonly folder: string;
  /** A URL, or a path from the working folder. */
  readonly spec: string;
  readonly baseUrl?: string | undefined;
}

/** Writes a commented config that lists every tool, for a person to trim. */
export function starterConfig(spec: Spec, { folder, spec: specLocation, baseUrl }: StarterOptions): StarterConfig {
  const words =
    spec.title
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z][a-z0-9]*/g) ?? [];
  const name =
    words
      .filter((word) => !/^(the|api|rest|openapi|swagger|v\d+)$/.test(word))
      .slice(0, 2)
      .join("-") || "api";
  const prefix = name.toUpperCase().replace("-", "_");
  const [auth, ...otherAuths] = new Map(
    spec.securitySchemes.map((scheme) => authOf(scheme, prefix)).map((each) => [inline(each), each]),
  ).values();
  const server = spec.endpoints.find((endpoint) => endpoint.server)?.server;
  const schemaPath = pathFrom(folder, fileURLToPath(SCHEMA_URL));

  const lines = [
    `// yamcp config for ${comment(spec.title)}. Check it with: yamcp validate`,
    "{",
    `  "$schema": ${JSON.stringify(schemaPath.startsWith("./") ? schemaPath : SCHEMA_URL.href)},`,
    `  "spec": ${JSON.stringify(isHttpUrl(specLocation) ? specLocation : pathFrom(folder, specLocation))},`,
    `  "upstream": {`,
    ...(baseUrl
      ? [`    "baseUrl": ${JSON.stringify(baseUrl)},`]
      : [
          server
            ? "    // Calls go to the spec's own server unless this is set."
            : "    // The spec names no absolute server URL, so set this.",
          `    // "baseUrl": ${JSON.stringify(server?.replace(/\/$/, "") ?? "https://api.example.com")},`,
        ]),
    ...(auth
      ? ["    // Secrets stay in the environment. This file only names the variables.", `    "auth": ${inline(auth)},`]
      : [
          "    // The spec declares no authentication. If the API needs a token, name its variable here.",
          `    // "auth": ${inline(authOf({ id: "", type: "bearer" }, prefix))},`,
        ]),
    ...otherAuths.map((other) => `    // or ${comment(inline(other))}`),
    "  },",
    `  "policy": {`,
    "    // Agents get the tools below and no others. Delete the lines of those that they should not have.",
    `    "mode": "allowlist",`,
    `    // "readOnly": true,`,
    `    "allow": [`,
    ...toolLines(spec.endpoints),
    "    ],",
    "    // Every tool that can change data runs only after a person has said yes, apart from those in skipConfirm.",
    `    "confirmWrites": true,`,
    `    "skipConfirm": [],`,
    "  },",
    `  // "rateLimit": { "global": { "rps": 10 } },`,
    `  "audit": { "destination": "./audit.jsonl" },`,
    "}",
  ];
  const variables = Object.entries(auth ?? {}).flatMap(([key, value]) =>
    key.endsWith("Env") && typeof value === "string" ? [value] : [],
  );
  return { text: `${lines.join("\n")}\n`, variables, name };
}

function authOf(scheme: SecurityScheme, prefix: string): AuthConfig {
  if (scheme.type === "apiKey") return { type: "apiKey", in: scheme.in, name: scheme.name, keyEnv: `${prefix}_KEY` };
  if (scheme.type === "basic")
    return { type: "basic", usernameEnv: `${prefix}_USERNAME`, passwordEnv: `${prefix}_PASSWORD` };
  if (scheme.type === "clientCredentials") {
    const { tokenUrl, scopes } = scheme;
    return {
      type: "oauth2",
      tokenUrl,
      clientIdEnv: `${prefix}_CLIENT_ID`,
      clientSecretEnv: `${prefix}_CLIENT_SECRET`,
      scopes: [...scopes],
    };
  }
  return { type: "bearer", tokenEnv: `${prefix}_TOKEN` };
}

function toolLines(endpoints: readonly EndpointToolSpec[]): string[] {
  const width = endpoints.reduce((widest, { name }) => Math.max(widest, name.length + 3), 0);
  return endpoints.map(
    ({ name, method, path }) => `      ${`"${name}",`.padEnd(Math.min(width, 44))} // ${method} ${comment(path)}`,
  );
}

function inline(object: object): string {
  return `{ ${Object.entries(object)
    .map(([key, value]) => `"${key}": ${JSON.stringify(value)}`)
    .join(", ")} }`;
}

/** A spec's text stays inside its comment. */
function comment(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
}

function pathFrom(folder: string, path: string): string {
  const route = relative(folder, path).split(sep).join("/");
  return /^(\.\.\/|[A-Za-z]:)/.test(route) ? route : `./${route}`;
}
