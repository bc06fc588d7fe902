/** Only HTML's own tags, so that placeholders such as `<id>` and samples of XML stay. */
const BLOCK_TAG =
  /<\/?(p|div|br|hr|ul|ol|dl|dt|dd|table|thead|tbody|tr|h[1-6]|pre|blockquote|details|note|important)(?:\s[^<>]*)?\/?>/gi;
const INLINE_TAG =
  /<\/?(a|b|i|u|em|strong|span|font|small|sup|sub|tt|img|li|td|th|summary|fullname)(?:\s[^<>]*)?\/?>/gi;
const NEVER_CLOSED = ["p", "br", "hr", "li", "img"];

const CODE = /```[^]*?```|`[^`\n]+`/g;

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

/** A description without what a model has no use for: HTML, pictures, the targets of links, and runs of space. */
export function plainProse(text: string): string {
  if (!/[<&\]\r]|\s\s/.test(text)) return text;
  // Code is set aside, since its brackets and its indentation have meaning.
  const samples: string[] = [];
  const prose = text.replace(CODE, (sample) => `\ufffc${samples.push(sample) - 1}\ufffc`);
  return withoutMarkup(prose).replace(/\ufffc(\d+)\ufffc/g, (_place, index: string) => samples[Number(index)] ?? "");
}

function withoutMarkup(text: string): string {
  const closed = [...text.matchAll(/<\/(\w+)>/g)].map(([, name = ""]) => name.toLowerCase());
  const elements = new Set([...NEVER_CLOSED, ...closed]);
  // A bare tag that nothing closes is a placeholder, as in `/v1/<table>` or `List<B>`.
  const replaceTag = (replacement: string) => (tag: string, name: string) =>
    elements.has(name.toLowerCase()) || tag.includes("=") ? replacement : tag;
  return text
    .replace(/<!--[^<]*?-->/g, "")
    .replace(/<\/?code>/gi, "`")
    .replace(/<li(?:\s[^<>]*)?>\s*(?:<p>)?/gi, "\n- ")
    .replace(/<\/t[dh]>/gi, " ")
    .replace(BLOCK_TAG, replaceTag("\n"))
    .replace(INLINE_TAG, replaceTag(""))
    .replace(
      /(!?)\[([^[\]]*)\]\((?:https?:|\/|#|\.\.?\/)[^()\s]*(?: "[^"]*")?\)/g,
      (_link, isPicture: string, label: string) => (isPicture ? "" : label),
    )
    .replace(
      /&(?:#(\d{1,5})|#x([\da-f]{1,4})|(amp|lt|gt|quot|apos|nbsp));/gi,
      (_entity, decimal?: string, hex?: string, name?: string) =>
        name
          ? (ENTITIES[name.toLowerCase()] ?? "")
          : String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex ?? "", 16)),
    )
    .replace(/\s{2,}|[^\S ]/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();
}
