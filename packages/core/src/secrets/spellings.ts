const SHORTEST_SECRET = 4;
const SHORTEST_INSIDE_A_WORD = 8;
const MOST_CACHED = 256;

const NAMED_ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&apos;",
  " ": "\\+",
};

const patterns = new Map<string, RegExp>();

/**
 * A pattern for a secret as a server may echo it: plain, escaped for a URL, JSON or HTML, or in base64.
 * Removing every "x" would garble replies and protect nothing, so a very short secret has no pattern,
 * and a short one matches only as a whole word.
 */
export function spellingsOf(secret: string): RegExp | undefined {
  if (secret.length < SHORTEST_SECRET) return undefined;
  const known = patterns.get(secret);
  if (known) return known;
  const escaped = secret.replace(/[^A-Za-z0-9]/gu, (char) => `(?:${escapesOf(char).join("|")})`);
  const source =
    secret.length < SHORTEST_INSIDE_A_WORD
      ? `(?<=^|[^A-Za-z0-9]|%[\\dA-Fa-f]{2}|\\\\[nrt]|\\\\u[\\dA-Fa-f]{4})${escaped}(?![A-Za-z0-9])`
      : [escaped, ...base64Cores(secret)].join("|");
  const pattern = new RegExp(source, "g");
  if (patterns.size >= MOST_CACHED) patterns.clear();
  patterns.set(secret, pattern);
  return pattern;
}

function escapesOf(char: string): string[] {
  const units = char.split("").map((unit) => unit.charCodeAt(0).toString(16).padStart(4, "0"));
  const literal = units.map((unit) => `\\u${unit}`).join("");
  const point = char.codePointAt(0) ?? 0;
  return [
    [...Buffer.from(char)].map((byte) => `%(?:25)?${anyCase(byte.toString(16).padStart(2, "0"))}`).join(""),
    units.map((unit) => `\\\\{1,2}u${anyCase(unit)}`).join(""),
    `&#(?:0*${point}|[xX]0*${anyCase(point.toString(16))});`,
    // A form on a page in a legacy encoding sends one byte, or else a character reference.
    ...(point > 127 ? ["%[89A-Fa-f][\\dA-Fa-f]", `%26%23${point}%3[Bb]`] : []),
    ...(NAMED_ESCAPES[char] ? [NAMED_ESCAPES[char]] : []),
    `${/["/\\]/.test(char) ? "\\\\{0,3}" : ""}${literal}`,
  ];
}

function anyCase(hex: string): string {
  return hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}

/** The base64 characters that depend on the secret alone, for each of the three offsets it can start at. */
function base64Cores(secret: string): string[] {
  const bytes = Buffer.from(secret);
  return [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString("base64")
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3))
      .replaceAll("+", "[+-]")
      .replaceAll("/", "[/_]"),
  );
}
