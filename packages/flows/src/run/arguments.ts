// A step's templates → a tool's arguments. Whatever an input holds, it stays data where it lands.
import { basename, resolve } from "node:path";
import { ConfigError } from "@yamkit/core";
import { mapTexts, mapValues } from "@yamkit/core/internal";
import type { ArgumentsOf, Step as Action } from "@yamkit/surface";
import type { Step, Story } from "../flow/story.ts";
import { fill, fillJson, soleName, type Values } from "../flow/template.ts";

const SHELL = /^(?:(?:ba|da|z|k|fi|c|tc)?sh|pwsh|powershell|cmd|ssh)(?:\.exe)?$/i;

/** Where a story's templates are filled in. */
export interface Setting {
  readonly story: Story;
  readonly values: Values;
  /** The names whose values were read from the target. */
  readonly read: ReadonlySet<string>;
  readonly secrets: ReadonlySet<string>;
  readonly baseUrl: string | undefined;
  readonly root: string;
}

function inUrl(template: string, { values, read }: Setting): string {
  // A link that was read from a page is a URL already.
  if (read.has(soleName(template) ?? "")) return fill(template, values);
  return fill(template, values, (text, name, before) => {
    if (!/[?#]/.test(before) && /^\.{1,2}$/.test(text))
      throw new ConfigError(`${name} is "${text}", which would change the URL's path.`);
    return encodeURIComponent(Buffer.from(text).toString());
  });
}

/** A URL, joined to the base URL if it is relative. */
export function urlOf(template: string, setting: Setting): string {
  const { baseUrl, story } = setting;
  const url = inUrl(template, setting);
  if (/^[a-z][a-z\d+.-]*:/i.test(url)) return url;
  if (baseUrl === undefined)
    throw new ConfigError(`${story.file} has a relative URL. Set baseUrl in yam.config.yaml, or give --base-url.`);
  return /^(?:\/?$|\/?[?#])/.test(url)
    ? baseUrl + url.replace(/^\//, "")
    : `${baseUrl.replace(/\/$/, "")}/${url.replace(/^\/+/, "")}`;
}

/** The arguments of `surface_connect`, and the folder that they are for. */
export function targetOf(setting: Setting): { target: ArgumentsOf<"connect">; cwd: string } {
  const { story, values, root } = setting;
  const { url, api, spec, command, app, state, cwd: folder = "." } = story.open ?? {};
  const cwd = resolve(root, folder);
  const argvOf = (items: readonly string[]) =>
    items.map((item, index) => {
      if (index === 0) return /[/\\]/.test(item) ? resolve(cwd, item) : item;
      return fill(item, values, (text, name, before) => {
        const isOption =
          before === "" &&
          text.startsWith("-") &&
          typeof values.get(name) !== "number" &&
          !items.slice(0, index).includes("--");
        if (isOption)
          throw new ConfigError(
            `${name} starts with "-", which the program would take for an option. Put "--" before it in the command.`,
          );
        return text;
      });
    });
  const target = {
    url: url && urlOf(url, setting),
    api: api && urlOf(api, setting),
    spec: spec?.startsWith("/") ? urlOf(spec, setting) : spec,
    command: command && argvOf(command),
    app: Array.isArray(app) ? argvOf(app) : app,
    state,
  };
  return { target: JSON.parse(JSON.stringify(target)) as typeof target, cwd };
}

/** The value of an action. `command` is what the session's terminal runs. */
export function valueOf(
  { action, value }: Step & { kind: "act" },
  setting: Setting,
  command?: readonly string[],
): Action["value"] {
  const { values, root } = setting;
  if (value === undefined) return undefined;
  if (action === "upload") return [value].flat().map((path) => resolve(root, fill(path as string, values)));
  if (action === "select") return [value].flat().map((option) => fill(option as string, values));
  if (typeof value !== "string")
    return (
      Array.isArray(value) ? mapTexts(value, (text) => fill(text, values)) : fillJson(value, values)
    ) as Action["value"];
  if (action === "navigate") return urlOf(value, setting);
  if (action === "call") return inText(value, values);
  return fill(value, values, (text, name) => {
    if ((action === "type" || command !== undefined) && /\p{Cc}/u.test(text))
      throw new ConfigError(`${name} holds a line break or a control character, which would be pressed as a key.`);
    const isPlain =
      setting.secrets.has(text) || (/^[\p{L}\p{M}\p{N} _.,:@/+=-]*$/u.test(text) && !/(?:^| )-/.test(text));
    if (command?.some((item) => SHELL.test(basename(item))) && !isPlain)
      throw new ConfigError(
        `${name} holds characters that a shell would run. Open the program itself, with the input as an argument.`,
      );
    return text;
  });
}

/** The arguments of `surface_request`. */
export function requestOf(
  { method, path, headers, body }: Step & { kind: "request" },
  setting: Setting,
): Omit<ArgumentsOf<"request">, "session"> {
  const { values } = setting;
  return {
    method,
    path: inUrl(path, setting),
    headers: headers && mapValues(headers, (text) => fill(text, values)),
    body: typeof body === "string" ? inText(body, values) : fillJson(body, values),
  };
}

/** A body that is written out as JSON, XML or a form gets its values escaped as such. */
function inText(template: string, values: Values): string {
  if (/^\s*[[{]/.test(template))
    return fill(template, values, (text) =>
      JSON.stringify(text)
        .slice(1, -1)
        .replace(/[,:[\]{}]/g, escapedInJson),
    );
  if (/^\s*</.test(template))
    return fill(template, values, (text) => text.replace(/[<>&"']/g, (char) => `&#${char.charCodeAt(0)};`));
  return fill(
    template,
    values,
    /^[^\s=]+=\S*$/.test(template) ? (text) => encodeURIComponent(Buffer.from(text).toString()) : undefined,
  );
}

/** Outside quotes this is invalid JSON, and so cannot add a member. */
function escapedInJson(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
