import { ConfigError } from "../errors.ts";

type Environment = Readonly<Record<string, string | undefined>>;

/** The proxies that the environment names, if any. It throws on one that is no URL. */
export function readProxies(env: Environment): Record<"httpProxy" | "httpsProxy" | "noProxy", string> | undefined {
  const httpProxy = readProxyUrl(env, "HTTP_PROXY");
  const httpsProxy = readProxyUrl(env, "HTTPS_PROXY");
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy, noProxy: readVariable(env, "NO_PROXY") } : undefined;
}

function readProxyUrl(env: Environment, name: string): string {
  const value = readVariable(env, name);
  if (value === "") return "";
  const url = /^\w+:\/\//.test(value) ? value : `http://${value}`;
  if (!URL.canParse(url))
    throw new ConfigError(`the variable ${name} must hold a URL such as http://proxy.example.com:8080.`);
  return url;
}

/** The name in lower case comes first, as it does for curl. */
function readVariable(env: Environment, name: string): string {
  return env[name.toLowerCase()] || env[name] || "";
}
