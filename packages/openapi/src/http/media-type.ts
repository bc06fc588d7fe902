/** A media type without its parameters, in lower case. */
export function stripParameters(mediaType: string): string {
  return (mediaType.split(";", 1)[0] ?? "").trim().toLowerCase();
}

/** `application/json` and its relatives, such as `application/merge-patch+json`. */
export function isJson(mediaType: string): boolean {
  return /[/+](x-)?json$|\/x-amz-json-[\d.]+$/.test(stripParameters(mediaType));
}

/** Whether a media type holds characters. */
export function isText(mediaType: string): boolean {
  const essence = stripParameters(mediaType);
  return (
    isJson(essence) ||
    /^text\/|[/+](x-)?(xml|ya?ml|ndjson|jsonl|jsonlines|json-seq|javascript|graphql|sql|jwt|csv|toml|www-form-urlencoded)$/.test(
      essence,
    )
  );
}
