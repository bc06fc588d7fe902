import type { Parameter } from "../endpoint.ts";
import { toSegment } from "./styles.ts";
import { encode, encodeReservedInPath, encodeReservedInQuery } from "../http/percent-encoding.ts";
import { refuse } from "./text.ts";

/** A path parameter with the value that a call gave it. */
export interface PathValue {
  readonly argument: string;
  readonly parameter: Parameter;
  readonly value: unknown;
}

/** A path template as text that is ready to send and the variables between it, segment by segment. */
export type PathTemplate = readonly (readonly (string | { readonly name: string; readonly isInQuery: boolean })[])[];

/** Reads a path template, with any fixed query that it has. */
export function parsePath(template: string): PathTemplate {
  let isInQuery = false;
  return template.split(/\/(?![^{}]*\})/).map((segment) =>
    segment.split(/\{([^{}]+)\}/).map((piece, index) => {
      if (index % 2 === 1) return { name: piece, isInQuery };
      isInQuery ||= piece.includes("?");
      return piece.replace(/[^\w\-.~!$&'()*+,;=:@%/?]/gu, encode);
    }),
  );
}

/** Fills a path template. No value can add a segment, remove one or climb out. */
export function expandPath(template: PathTemplate, values: ReadonlyMap<string, PathValue>): string {
  const segments = template.map((pieces) => {
    let [filled, argument] = ["", ""];
    for (const piece of pieces) {
      if (typeof piece === "string") {
        filled += piece;
        continue;
      }
      const given = values.get(piece.name) ?? refuse(piece.name, "is required");
      argument ||= given.argument;
      filled += expandValue(given, piece.isInQuery ? encodeReservedInQuery : encodeReservedInPath);
    }
    // RFC 3986 treats %2E%2E as a dot segment, and some servers decode %2F or drop ;parameters before they route.
    if (argument && /(^|%2F|%5C)(\.|%2E){1,2}($|%2F|%5C|;|%3B|\?)/i.test(filled))
      refuse(argument, 'must not be or contain the path segment "." or ".."');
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
