/** An OpenAPI 3.0 document around some paths. */
export function specOf(paths: object, rest: object = {}): object {
  return { openapi: "3.0.3", info: { title: "Test", version: "1" }, paths, ...rest };
}

/** A Request Body Object with one media type. */
export function bodyOf(schema: object, mediaType = "application/json", media: object = {}): object {
  return { required: true, content: { [mediaType]: { schema, ...media } } };
}

/** The text parts of a tool's result. */
export function textOf(result: { content: readonly { text?: string }[] }): string {
  return result.content.flatMap(({ text }) => text ?? []).join("\n");
}
