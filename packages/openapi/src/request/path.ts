import type { Parameter } from "../endpoint.ts";
import { toSegment } from "./styles.ts";
import { encode, encodeReservedInPath, encodeReservedInQuery, refuse } from "./text.ts";

const VARIABLE = /\{([^{}]+)\}/g;

/** A path parameter with the value that a call gave it. */
export interface PathValue {
  readonly argument: string;
  readonly parameter: Parameter;
  readonly value: unknown;
}

/** The names between braces in a path template. */
export function templateVariables(template: string): string[] {
  return [...template.matchAll(VARIABLE)].map(([, name = ""]) => name);
}

/** Fills a path template, with any fixed query that it has. No value can add a segment, remove one or climb out. */
export function expandPath(template: string, values: ReadonlyMap<string, PathValue>): string {
  const fill = (part: string) =>
    part.replace(/\{([^{}]+)\}|[^\w\-.~!$&'()*+,;=:@%/?]/gu, (match, name: string | undefined) => {
      const given = name === undefined ? undefined : values.get(name);
      if (!given) return encode(match);
      const isInQuery = template.includes("?") && template.indexOf("?") < template.indexOf(match);
      return expandValue(given, isInQuery ? encodeReservedInQuery : encodeReservedInPath);
    });
  const segments = template.split(/\/(?![^{}]*\})/).map((segment) => {
    const filled = fill(segment);
    const [variable] = templateVariables(segment);
    // RFC 3986 treats %2E%2E as a dot segment, and some servers decode %2F or drop ;parameters before they route.
    if (variable !== undefined && /(^|%2F|%5C)(\.|%2E){1,2}($|%2F|%5C|;|%3B|\?)/i.test(filled)) {
      refuse(values.get(variable)?.argument ?? variable, 'must not be or contain the path segment "." or ".."');
    }
    return filled;
  });
  return segments.join("/");
}

function expandValue({ argument, parameter, value }: PathValue, encodeReserved: typeof encode): string {
  const escape = parameter.allowReserved ? encodeReserved : encode;
  const text = toSegment(parameter.name, value, parameter, { name: encode, value: escape });
  // Servers that decode and trim a path would read a blank value, too, as the collection above it.
  if (text.replace(/%20|%09|%0A|%0D|%2F|%5C|%00/gi, "") === "")
    refuse(argument, "must not be empty, since it is part of the path");
  return text;
}
