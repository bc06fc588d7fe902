import { type Acceptance, acceptValue, patternDetector } from "../span.ts";

// Scripts without spaces are left out, since nothing would show where the address starts.
const LETTER = String.raw`\p{Lu}\p{Ll}\p{M}\d`;
const AT = "(?:@|%40)";

/** `ida.moss+shop`, in which a plus or a letter may be URL-encoded. */
const LOCAL_PART = String.raw`(?:[${LETTER}_.+'-]|%(?:2B|[89A-F][\dA-F])){1,64}`;
const SUBDOMAINS = String.raw`(?:[${LETTER}-]{1,63}\.){1,8}`;
const TOP_DOMAIN = String.raw`xn--[a-z\d]+|\p{Ll}{2,24}|\p{Lu}\p{L}{1,23}`;

/** It looks back from each `@`, so that a long run of letters costs one pass. */
const EMAIL = new RegExp(`${AT}(?<=(${LOCAL_PART})${AT})${SUBDOMAINS}(${TOP_DOMAIN})(?![${LETTER}])`, "gu");

/** `logo@2x.png` is a file. */
const FILE_ENDING = /^(?:png|jpe?g|gif|webp|svg|js|css|json|tgz)$/i;
const ESCAPE_DIGITS = /^[\dA-F]{2}/i;
const LEADING_MARKS = /^[.'+-]+/;

/** `://app:s3cr3t`, which has a host after its `@`. The password is a secret, and the host is nobody's. */
const URL_PASSWORD = /:\/\/[^\s/@:?#"',;|]*:(?!\d+[?#,;|])[^\s/@"',;|]+$/;
const URL_REACH = 200;

function acceptEmail({ 0: fromAt, 1: beforeAt = "", 2: topDomain = "", index, input }: RegExpExecArray): Acceptance {
  // What follows the % of an escape such as %20 is not part of the address.
  const startsInEscape = input[index - beforeAt.length - 1] === "%";
  const local = (startsInEscape ? beforeAt.replace(ESCAPE_DIGITS, "") : beforeAt).replace(LEADING_MARKS, "");
  const end = index + fromAt.length;
  if (URL_PASSWORD.test(input.slice(Math.max(0, index - URL_REACH), index))) return false;
  const isGitRemote = local === "git" && (input[end] === ":" || input[end] === "/");
  if (local === "" || isGitRemote || FILE_ENDING.test(topDomain)) return false;
  return [index - local.length, end];
}

/** Email addresses, in any alphabet and URL-encoded too. */
export const emails = patternDetector({
  name: "the form of an email address",
  kind: "EMAIL",
  pattern: EMAIL,
  accept: acceptEmail,
});

/** A mail header's word in the Q encoding of RFC 2047, with any further ones, and then an address. */
const ENCODED_NAME =
  /=\?[\w-]{1,30}\?[Qq]\?(?<value>[^\s?]{1,200})(?=\?=(?:\s+=\?\S{1,200}){0,5}"?\s*<[^\s<>@]{1,64}@)/g;

/** A sender's or recipient's name that is not ASCII: `=?iso-8859-1?Q?J=FCrgen_Kr=F6ger?= <jk@pottery.example>`. */
export const encodedNames = patternDetector({
  name: "a name before an email address",
  kind: "NAME",
  pattern: ENCODED_NAME,
  accept: acceptValue,
});
