// What a value must look like for its field's name to be believed. `email: "daily"` is a setting.
import { isListedName, isOrdinaryWord } from "../lexicon.ts";
import { wordsOfKey } from "../words.ts";
import type { Guard } from "./field.ts";
import { isPlaceholder } from "./placeholder.ts";

/** An object's id with its type in front, as payment APIs have: `cus_QXg1o8vcGmoR32`, `ba_123`. */
const PREFIXED_ID = /^[a-z]{1,10}_(?:\d+|(?=[a-z]*[A-Z\d])[A-Za-z\d]{8,})$/;
/** A hash, a UUID, or a code in capitals such as `U02AB3CDE`. */
const OTHER_ID = /^(?:[\da-f-]{16,}|[A-Z]+[\d-][A-Z\d-]{4,})$/;
const EMAIL_ADDRESS = /^[\p{L}\d_.+'-]+@(?:[\p{L}\d-]+\.)+\p{L}{2,}$/u;
const URL_PATH_OR_DATE = /^(?:\w+:\/\/|\/|\d{4}-\d\d-\d\d)/;
const NO_VALUE = /^(?:true|false|null|none|undefined|string)$/i;
/** Nothing, or what code has after `password =`: the rest of `===`, or a constant. */
const NOT_A_SECRET = /^(?:\s*|=+|(?:true|false|null|undefined)[,;`]?)$/;
const AUTH_SCHEME = /^(?:Bearer|Basic|Token|Digest|(?:Api)?Key)`?$/i;

const CAPITALISED = String.raw`\p{Lu}[\p{L}\p{M}'’.-]{0,30}`;
const PARTICLES = String.raw`(?:\p{Ll}{2,3} ){0,2}`;

/** Two to four capitalised words, or a few ideographs: `Ida van der Moss`, `Moss, Ida`, `山本花子`. */
export const FULL_NAME = new RegExp(
  String.raw`^(?:${CAPITALISED}(?:,? ${PARTICLES}${CAPITALISED}){1,3}|\p{Lo}{2,6})$`,
  "u",
);

/** Whether a text is made of everyday words alone, as `system` and `Platform Team` are. */
export function isOrdinaryText(text: string): boolean {
  return wordsOfKey(text).every((word) => isOrdinaryWord(word) && !isListedName(word));
}

/** `dependabot[bot]`. */
export function isBotName(text: string): boolean {
  return text.endsWith("[bot]");
}

/** Whether a text, in a field that could also hold an id or a word, is someone's login: `imoss84`, `ida.moss`. */
export function isHandle(text: string): boolean {
  if (!/^[A-Za-z][\w.-]{1,38}$/.test(text)) return false;
  return !PREFIXED_ID.test(text) && !OTHER_ID.test(text) && !NO_VALUE.test(text) && !isOrdinaryText(text);
}

/** One that is an email address is left to the detector of those. */
function isUsername(text: string): boolean {
  // `"username": "is already taken"`
  if (text.trim().includes(" ") && isOrdinaryPhrase(text.trim())) return false;
  if (!/[\p{L}\d]/u.test(text) || isBotName(text) || isPlaceholder(text)) return false;
  return !EMAIL_ADDRESS.test(text) && !URL_PATH_OR_DATE.test(text) && !NO_VALUE.test(text);
}

function isSecret(text: string): boolean {
  return !NOT_A_SECRET.test(text) && !isPlaceholder(text);
}

const FOUR_DIGITS = /^(?:\P{Nd}*\p{Nd}){4}/u;
const FRACTION = /^-?\d\.\d+$/;

function isDocumentNumber(text: string): boolean {
  return FOUR_DIGITS.test(text) && !FRACTION.test(text) && !PREFIXED_ID.test(text) && !URL_PATH_OR_DATE.test(text);
}

/** The guards, by what they let through. */
export const GUARDS = {
  name: { test: (text) => /\p{L}/u.test(text) && !isBotName(text) },
  nameOrHandle: { test: (text) => FULL_NAME.test(text) || isHandle(text) },
  /** `sn` is also a serial number. */
  onlyLetters: /^\p{L}[\p{L}\p{M} ,.'’-]*$/u,
  /** `uid` is also a number, a UUID or a random id. */
  unixLogin: { test: (text) => /^[a-z][a-z._-]+\d{0,4}$/.test(text) && isHandle(text) },
  username: { test: isUsername },
  /** `login` is also a button's label and an event, so it has no spaces. */
  login: { test: (text) => !/\s/.test(text.trim()) && isUsername(text) },
  email: /@|%40/,
  phone: /^(?:\P{Nd}*\p{Nd}){5}/u,
  card: /^(?:\P{Nd}*\p{Nd}){12}/u,
  iban: /\d{4}/,
  ssn: /\p{Nd}{2}/u,
  /** Dotted, in hexadecimal or as one integer, and not this machine's own. */
  ip: /^(?!127\.|0\.0\.0\.0|::1?$).*\d[.:]|^[\da-f]{1,4}:|^\d{8,}$/i,
  /** Not a wallet's, a URL, a host and port, or an email address. */
  address: /^(?!0x|\w+:\/\/|[\d.]*:\d+$|\d+(?:\.\d+){3}$|\S+@)[^]*[\p{L}\d]/u,
  /** A date or a part of one: `1984-03-17`, `3`, `March`. */
  date: /\p{Nd}|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*$/iu,
  documentNumber: { test: isDocumentNumber },
  /** `48.8566`, `48.85, 2.35`, `POINT(2.35 48.85)`, `48°51'24"N`. */
  coordinates: /^(?:POINT ?|geo:)?[ ([]*[+-]?\d{1,3}(?:[.,]\d\d|°)/i,
  secret: { test: isSecret },
  /** Payment APIs keep an id in `authorization`. */
  authorization: { test: (text) => isSecret(text) && !/^[a-z]{1,8}_\w+$/.test(text) && !AUTH_SCHEME.test(text) },
  /** A parser's token and a coin's are words or short. */
  token: { test: (text) => /^(?:\w+ )?\S{6,}$/.test(text) && isSecret(text) && !isOrdinaryPhrase(text) },
  /** A session's id is long, and `theme=dark` is not. */
  cookie: /=[\w%.+/:-]{16}/,
  /** A circuit's pin has a short number, and a map's has none. */
  pin: /^\d{4,12}$/,
} as const satisfies Record<string, Guard>;

function isOrdinaryPhrase(text: string): boolean {
  return /^[A-Za-z ]+$/.test(text) && text.toLowerCase().split(" ").every(isOrdinaryWord);
}
