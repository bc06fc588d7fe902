import { patternDetector } from "../span.ts";

/** Formats that their issuers made to be recognised. */
const KEYS = [
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
  String.raw`gh[pousr]_\w{30,255}|github_pat_\w{30,255}|glpat-[\w-]{20,255}|npm_\w{36}|hf_\w{30,255}`,
  String.raw`[sr]k_(?:live|test)_\w{10,255}|whsec_[\w+/=]{20,255}|shp(?:at|ss|ca)_\w{32}`,
  String.raw`sk-(?=[\w-]{0,255}\d)[\w-]{20,255}|AIza[\w-]{35}|ya29\.[\w-]{20,2000}`,
  String.raw`xox[abeprs]-[\w-]{10,255}|hooks\.slack\.com/services/[\w/]{20,255}|SG\.[\w-]{16,64}\.[\w-]{16,64}`,
  String.raw`eyJ[\w-]{6,4000}\.[\w-]{6,16000}\.[\w-]{0,4000}`,
  String.raw`Bearer (?=[\w.~+/-]{0,64}\d)([\w.~+/-]{16,4000}=*)`,
];

/** API keys, JWTs and bearer tokens. */
export const keys = patternDetector(
  "SECRET",
  new RegExp(String.raw`(?<![A-Za-z\d-])(?:${KEYS.join("|")})`, "g"),
  ({ 0: text, 1: token = text, index }) => [index + text.length - token.length, index + text.length],
);

/** Private keys in PEM, even when the end is missing. */
export const privateKeys = patternDetector(
  "SECRET",
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\w+/=\s\\:,]|-(?!-)){0,20000}(?:-----END [A-Z ]{0,40}-----)?/g,
);

/** The password in a URL such as `postgres://app:password@host`. */
export const urlPasswords = patternDetector(
  "SECRET",
  /:\/\/[^\s/:@"']{0,100}:([^\s/@"']{1,200})@/g,
  ({ 0: text, 1: password = "", index }) => [index + text.length - password.length - 1, index + text.length - 1],
);
