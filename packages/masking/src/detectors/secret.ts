// No pattern here has an upper limit on a secret's length, since the rest of a longer one would be shown.
import { isOrdinaryText } from "../fields/guards.ts";
import { isPlaceholder } from "../fields/placeholder.ts";
import { type Acceptance, acceptValue, patternDetector } from "../span.ts";

/** Formats that their issuers made to be recognised. */
const KEY_FORMATS = [
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/, // AWS
  /gh[pousr]_\w{30,}|github_pat_\w{30,}/, // GitHub
  /glpat-[\w-]{20,}(?:\.[\w-]+)*/, // GitLab
  /npm_[A-Za-z\d]{36,}|hf_[A-Za-z\d]{30,}|pypi-AgE[\w-]{20,}/, // npm, Hugging Face, PyPI
  /[sr]k_(?:live|test)_\w{10,}|whsec_[\w+/=]{20,}/, // Stripe
  /shp(?:at|ss|ca)_\w{32,}/, // Shopify
  /sk-(?=[\w-]{0,255}\d)[\w-]{20,}/, // OpenAI, Anthropic
  /AIza[\w-]{35,}|ya29\.[\w-]{20,}(?:\.[\w-]+)*|ya29\.c\.[\w.-]{20,}/, // Google
  /xox[abeprs]-[\w-]{10,}|hooks\.slack\.com\/services\/[\w/]{20,}/, // Slack
  /SG\.[\w-]{16,}\.[\w-]{16,}/, // SendGrid
];

/** A JWT's three parts, or an encrypted one's five. A start with no dot after it is passed over in one step. */
const JWT = /eyJ[\w-]{6,}(?:\.[\w-]*\.[\w-]*(?:\.[\w-]+\.[\w-]+)?)?/;

/** API keys and JWTs. */
export const keys = patternDetector({
  name: "the form of a key or a token",
  kind: "SECRET",
  pattern: new RegExp(`(?<![A-Za-z\\d-])(?:${[...KEY_FORMATS, JWT].map(({ source }) => source).join("|")})`, "g"),
  accept: ([text]) => !text.startsWith("eyJ") || text.includes("."),
});

const CREDENTIALS =
  /\b(?:Authorization["']?[:=] ?["']?(?:token|Token|bearer|basic|ApiKey|Bot)|Bearer|Basic) (?<value>[\w.~+/-]{4,}=*)/g;
const MIN_BEARER_LENGTH = 16;
const USER_AND_PASSWORD = /^[ -~]*:[^\p{Cc}\ufffd]*$/u;

/** Without the header's name, "Basic" and "Bearer" may be words, so what follows must look the part. */
function acceptCredentials(match: RegExpExecArray): Acceptance {
  const [text, value = ""] = match;
  if (isPlaceholder(value)) return false;
  if (text.startsWith("Basic") && !USER_AND_PASSWORD.test(Buffer.from(value, "base64").toString())) return false;
  if (text.startsWith("Bearer") && (value.length < MIN_BEARER_LENGTH || !/\d/.test(value))) return false;
  return acceptValue(match);
}

/** What follows the scheme in an `Authorization` header. */
export const credentials = patternDetector({
  name: "the form of an Authorization header",
  kind: "SECRET",
  pattern: CREDENTIALS,
  accept: acceptCredentials,
});

/** Base64, line breaks that may be escaped, and headers such as `Proc-Type: 4,ENCRYPTED`. */
const PEM_TEXT = String.raw`[\w+/=\s\\:,.()]*`;
const PEM_BEGIN = "-----BEGIN [A-Z\\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----";
const PEM_END = "-----END [A-Z\\d ]{0,40}-----";

/** Private keys in PEM, even when the end is missing. */
export const privateKeys = patternDetector({
  name: "the form of a private key",
  kind: "SECRET",
  pattern: new RegExp(`${PEM_BEGIN}${PEM_TEXT}(?:-(?!-)${PEM_TEXT})*(?:${PEM_END})?`, "g"),
});

/** `://app:`, and all that follows up to a space, a quote or the next URL. The user may be an email address. */
const AFTER_USER = /:\/\/([^\s/:"'[]{0,100}):([^\s"':]*(?::(?!\/\/)[^\s"':]*)*)/g;

/** The colon was a host's: `localhost:3000/users/ida@pottery.example`, `alpine:3.18@sha256:…`. */
const PORT_OR_TAG = /^\d{2,5}[/?#]|^[\w.-]+@sha256:/;
/** `@db.internal/`, `@db:5432?` or `@localhost/`, after which an `@` belongs to the path. */
const CERTAIN_HOST = /@(?:[\w-]+(?:\.[\w-]+)+(?::\d+)?|[\w-]+:\d+|localhost)[/?#,]/;
const QUERY = /\?[\w.-]+=/;

/** People do not escape the `@` and `/` in a password, so it reaches to the `@` before the host. */
function acceptUrlPassword({ 0: text, 1: user = "", 2: rest = "", index }: RegExpExecArray): Acceptance {
  if (!rest.includes("@") || PORT_OR_TAG.test(rest)) return false;
  const query = rest.slice(rest.indexOf("@")).search(QUERY);
  const beforeQuery = query === -1 ? rest : rest.slice(0, rest.indexOf("@") + query);
  const length = CERTAIN_HOST.exec(rest)?.index ?? beforeQuery.lastIndexOf("@");
  const password = rest.slice(0, length);
  // `ssh://git@host:team/repo@v1`
  const isPath = user.includes("@") && password.includes("/");
  if (password === "" || isPath || isPlaceholder(password)) return false;
  const start = index + text.length - rest.length;
  return [start, start + length];
}

/** The password in a URL such as `postgres://app:password@host`. */
export const urlPasswords = patternDetector({
  name: "a password in a URL",
  kind: "SECRET",
  pattern: AFTER_USER,
  accept: acceptUrlPassword,
});

/** A key in place of a URL's user, as in `https://0123456789abcdef0123@host`. A login is shorter, or has no digit. */
export const urlKeys = patternDetector({
  name: "a key in a URL",
  kind: "SECRET",
  pattern: /:\/\/(?<value>[\w-]{20,})(?=:?@)/g,
  accept: (match) => /\d/.test(match[0]) && acceptValue(match),
});

/** What `crypt` and its like write, in a dump or in `/etc/shadow`: `$2b$10$N9qo…`, `$argon2id$v=19$m=65536,t=3$…`. */
export const passwordHashes = patternDetector({
  name: "the form of a password's hash",
  kind: "SECRET",
  pattern: /\$(?:2[abxy]|[156yPH]|apr1|argon2(?:id?|d)|scrypt|pbkdf2[\w-]{0,10})\$(?:[\w./+=$]|,(?=[tpr]=)){20,}/g,
});

const COMMAND_PASSWORDS = [
  /(?:PASSWORD|IDENTIFIED (?:WITH \w+ )?BY) '([^'\n]+)/, // CREATE USER app WITH PASSWORD 'hunter2'
  /--(?:[a-z]{1,20}-){0,3}(?:password|token|api-key)(?:",)? ["']?([^\s"'`<[-][^\s"'`]*)/, // --db-password hunter2
  /curl [^\n]{0,200}?(?:-u|--user) ["']?[^\s:"']{1,100}:([^\s"'`]+)/, // curl -u app:hunter2
  /machine \S{1,200}\s+login \S{1,200}\s+password (\S+)/, // in .netrc
];

function acceptCommandPassword(match: RegExpExecArray): Acceptance {
  const password = match.slice(1).find(Boolean) ?? "";
  // Help texts have `--password PASSWORD` and "use --token instead".
  const isWord = /^[A-Za-z_]+[.,:;)\]]*$/.test(password) && isOrdinaryText(password);
  if (isPlaceholder(password) || (isWord && match[0].startsWith("--"))) return false;
  const end = match.index + match[0].length;
  return [end - password.length, end];
}

/** Passwords that a shell's or a database's command takes without a `:` or `=`. */
export const commandPasswords = patternDetector({
  name: "a password in a command",
  kind: "SECRET",
  pattern: new RegExp(COMMAND_PASSWORDS.map(({ source }) => source).join("|"), "g"),
  accept: acceptCommandPassword,
});
