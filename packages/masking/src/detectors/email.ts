import { patternDetector } from "../span.ts";

// Scripts without spaces are left out, since nothing would show where the address starts.
const LETTER = String.raw`\p{Lu}\p{Ll}\p{M}\d`;
const AT = String.raw`(?:@|%40)`;

/** It looks back from each `@`, so that a long run of letters costs one pass. */
const EMAIL = new RegExp(
  String.raw`${AT}(?<=((?:[${LETTER}_.+'-]|%(?:2B|[89A-F][\dA-F])){1,64})${AT})(?:[${LETTER}-]{1,63}\.){1,8}(\p{Ll}{2,24}|\p{Lu}\p{L}{1,23}|xn--[a-z\d]+)(?![${LETTER}])`,
  "gu",
);

/** `logo@2x.png` is a file. */
const FILE_ENDING = /^(png|jpe?g|gif|webp|svg|js|css|json|tgz)$/i;

/** Email addresses, in any alphabet and URL-encoded too. */
export const emails = patternDetector("EMAIL", EMAIL, ({ 0: rest, 1: before = "", 2: ending = "", index, input }) => {
  // What follows the % of an escape such as %20 is not part of the address.
  const escape = input[index - before.length - 1] === "%" ? /^[\dA-F]{2}/i.exec(before)?.[0] : undefined;
  const local = before.slice(escape?.length).replace(/^[.'+-]+/, "");
  const isGitRemote = local === "git" && input[index + rest.length] === ":";
  return local !== "" && !isGitRemote && !FILE_ENDING.test(ending) && [index - local.length, index + rest.length];
});
