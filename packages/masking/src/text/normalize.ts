import { decodeHTMLStrict } from "entities/decode";
import { decodeByteEscapes, decodeJsonEscape } from "./escapes.ts";
import { View } from "./view.ts";

/** The bytes of one character, each after `mark`. The first byte of UTF-8 says how many follow. */
function matchCharacterBytes(mark: string, single: string): string {
  const next = String.raw`(?:${mark}[89ABab][\dA-Fa-f])`;
  const lead = String.raw`${mark}(?:[CDcd][\dA-Fa-f]${next}|[Ee][\dA-Fa-f]${next}{2}|[Ff][0-4]${next}{3})`;
  return `${lead}|${mark}${single}`;
}

/** The `%` of an escape. A URL inside a URL is encoded twice, which makes it `%25`. */
const PERCENT = "%(?:25)?";

/** The ways to write a character so that a pattern would miss it. For speed, none starts with a lookbehind. */
const DISGUISE = new RegExp(
  [
    matchCharacterBytes(PERCENT, String.raw`[\dA-Fa-f]{2}`), // in a URL: %40, %C3%A9
    matchCharacterBytes("=", String.raw`(?:3[CDE]|5F|40(?=[a-z]))`), // in an email's quoted-printable: =C3=A9
    String.raw`=(?=\r?\n)(?<=[^\r\n=]{70}=)\r?\n`, // where quoted-printable breaks a long line
    String.raw`&#?\w{2,10};`, // in HTML or XML: &#64; or &eacute;
    String.raw`\\u[\da-fA-F]{4}`, // in JSON: \u00e9
    String.raw`\+(?<=[\p{Ll}\d]\+)(?=\p{Lu})(?![\w.+-]{0,64}(?:@|%40))`, // the space of a form, as in Ann+Lee
    String.raw`\x1b\[[\d;]{0,20}[mK]`, // a terminal's colour
    String.raw`[\p{Cf}\u00a0\u2000-\u200a\u202f\u3000]`, // invisible characters, and other spaces
    String.raw`[\u2010-\u2013\u2212]`, // hyphens
    String.raw`[\ufb00-\ufb06\ufe50-\ufe6b\uff01-\uff5e\u{1d400}-\u{1d7ff}]`, // ligatures, full-width and bold forms
    String.raw`[\u0660-\u0669\u06f0-\u06f9]`, // Arabic and Persian digits
  ].join("|"),
  "gu",
);

/** A character that every disguise has. It is far quicker to look for, and most texts have none. */
const MAY_BE_DISGUISED =
  // oxlint-disable-next-line no-control-regex
  /&#?\w{2,10};|=[\dA-F\r\n]|[%\\+\x1b\u00a0\u00ad\u0600-\u06f9\u2000-\u206f\u2212\u3000\ud835\udb40\ufb00-\uff5e]/;

const INVISIBLE = /\p{Cf}/gu;
const HYPHEN = /[\u2010-\u2013\u2212]/g;
const EASTERN_DIGIT = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** A text in the plain characters that it stands for: `ida＠x.org` and `ida%40x.org` give `ida@x.org`. Nothing if it is plain. */
export function normalize(text: string): View | undefined {
  return MAY_BE_DISGUISED.test(text) ? View.create(text, DISGUISE, reveal) : undefined;
}

function reveal(disguise: string): string {
  return decode(disguise)
    .normalize("NFKC")
    .replace(INVISIBLE, "")
    .replace(HYPHEN, "-")
    .replace(EASTERN_DIGIT, (digit) => String(digit.charCodeAt(0) % 16));
}

function decode(disguise: string): string {
  switch (disguise[0]) {
    case "%":
      return decodeByteEscapes(disguise.replace(/%25(?=[\da-f]{2})/gi, "%"));
    case "=":
      return disguise.endsWith("\n") ? "" : decodeByteEscapes(disguise);
    case "&":
      return decodeHTMLStrict(disguise);
    case "\\":
      return decodeJsonEscape(disguise);
    case "+":
      return " ";
    case "\x1b":
      return "";
    default:
      return disguise;
  }
}
