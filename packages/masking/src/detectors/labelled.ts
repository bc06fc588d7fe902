// Values that only the words before them give away: "born on 17 March 1984", "Meu CPF é 318.274.905-60".
import { GUARDS, isHandle, isOrdinaryText } from "../fields/guards.ts";
import { type BuiltInKind, type Detector, patternDetector } from "../span.ts";

/** Words that may stand between a label and its value. */
const LINKING_WORDS = String.raw`numbers?|num|no|nr|n[°º]|n[uú]mero|numéro|nummer|code|card|id|is|was|ist|lautet|est|es|é|è|on|am|le|el|em|il|op|the`;
const LINKING_MARKS = String.raw`[ \t:=#.,*"'(|-]`;

/** As in `Passport` + ` number: ` + `K73019482`, or with a short remark in brackets. */
const LINK = new RegExp(String.raw`(?:\([^()\n]{1,20}\)|${LINKING_MARKS}|(?:${LINKING_WORDS})(?![a-z])){1,16}`, "iy");

/** Groups of digits and capitals: `K73019482`, `83-4019274`, `AB 12 34 56 C`. A word after it is no part of it. */
const CODE =
  /(?:[A-Z]{1,3}[ -])?[A-Za-z]{0,6}\d[A-Za-z\d]*(?:[ ./-](?:[A-Z]{0,3}\d[A-Z\d]*|[A-HJ-Z](?! [a-z]))(?![\p{L}\d])){0,8}/uy;

const NUMERIC_DATE = String.raw`\d{1,4} ?[./-] ?\d{1,2} ?[./-] ?\d{1,4}`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th|er|[.º°])?`;
const YEAR = String.raw`(?:,? (?:de |del )?|-)\d{4}`;
/** The beginnings of the months' names in the seven languages. */
const MONTH = String.raw`(?:jan|gen|ene|f[eé][bv]|m[aä]r|maa|mrt|a[pvb]r|ma[yig]|mei|ju[nil]|giu|lug|aug|ao[uû]|ago|se[pt]|o[cktu]t|nov|d[eéi][cz])\p{L}{0,7}\.?`;
const DATE = new RegExp(
  [
    NUMERIC_DATE, // 17.03.1984
    `${DAY}[ -](?:of |de )?${MONTH}(?:${YEAR})?(?<!\\.)`, // 17 de março de 1984
    `${MONTH} (?:${DAY}(?!\\d)(?:${YEAR})?|\\d{4})(?<!\\.)`, // March 17th, 1984
    String.raw`(?:19|20)\d{6}`, // 19840317
  ].join("|"),
  "iuy",
);

const ONLY_A_DATE = /^(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})$/;
const MIN_CODE_LENGTH = 6;

function isDocumentNumber(code: string): boolean {
  return code.length >= MIN_CODE_LENGTH && GUARDS.documentNumber.test(code) && !ONLY_A_DATE.test(code);
}

interface LabelRule {
  readonly name: string;
  readonly kind: BuiltInKind;
  /** Patterns, in any letter case. */
  readonly labels: readonly string[];
  /** With the `y` flag. */
  readonly value: RegExp;
  readonly isValue?: (text: string) => boolean;
  /** What stands between the two, with the `y` flag. */
  readonly link?: RegExp;
}

function labelDetector({ name, kind, labels, value, isValue, link = LINK }: LabelRule): Detector {
  return patternDetector({
    name,
    kind,
    pattern: new RegExp(String.raw`\b(?:${labels.join("|")})`, "gi"),
    accept: ({ 0: label, index, input }) => {
      link.lastIndex = index + label.length;
      if (!link.test(input)) return false;
      value.lastIndex = link.lastIndex;
      const text = value.exec(input)?.[0];
      if (text === undefined || isValue?.(text) === false) return false;
      return [link.lastIndex, value.lastIndex];
    },
  });
}

/** Numbers of passports, licences and taxpayers. */
export const labelledIds = labelDetector({
  name: "the label of an id number",
  kind: "ID_NUMBER",
  labels: [
    "passport|driv(?:er['’]?s?|ing) licen[cs]e|national (?:id(?:entity)?|insurance)|identity (?:card|number)|id card|licen[cs]e number",
    "tax(?:payer)? (?:id(?:entification)?|number)|social insurance|nhs|nino|medicare|medical record|aadhaar|personnummer|pesel",
    "(?:personal)?ausweis|reisepass|passnummer|f(?:ü|ue)hrerschein|steuer-?(?:identifikationsnummer|id|nummer)|sozialversicherungsnummer",
    "bsn|burgerservicenummer|rijksregisternummer|paspoort|rijbewijs",
    "passeport|permis de conduire|s[ée]curit[ée] sociale|carte d['’]identit[ée]|num[ée]ro fiscal|nir",
    "dni|nie|nif|curp|c[ée]dula|pasaporte|seguridad social|(?:licencia|carn[ée]t?|permiso) de conducir",
    "cpf|rg|cnh|passaporte|cart[aã]o de cidad[aã]o|codice fiscale|passaporto|patente di guida|carta d['’]identit[aà]",
  ],
  value: CODE,
  isValue: isDocumentNumber,
});

/** Bank accounts that are no IBANs. */
export const labelledAccounts = labelDetector({
  name: "the label of a bank account",
  kind: "BANK_ACCOUNT",
  labels: [
    "(?:bank|checking|savings) account|(?:account|acct\\.?|a/c) (?:number|no|#)|routing (?:number|no|#)|sort code|bsb|clabe",
    "konto-?(?:nummer|nr)|bankkonto|bankleitzahl|blz|rekeningnummer|bankrekening",
    "num[ée]ro de compte|compte bancaire|n[uú]mero de cuenta|cuenta bancaria",
    "n[uú]mero da conta|conta (?:corrente|banc[aá]ria)|numero di conto|conto corrente",
  ],
  value: CODE,
  isValue: isDocumentNumber,
});

/** A place may come before the date: "born in Leeds on 17 March". */
const BIRTH_PLACE = "(?: (?:in|a|à|en|em|te) [^\\s\\d]{2,30}(?: [^\\s\\d]{2,30})?(?= (?:on|am|le|el|em|il|op) ))?";

/** Dates of birth. */
export const birthDates = labelDetector({
  name: "the label of a date of birth",
  kind: "BIRTH_DATE",
  labels: [
    "date of birth|birth ?(?:date|day)|d\\.?o\\.?b|geburts(?:datum|tag)|geb\\.|geboortedatum",
    "date de naissance|fecha de nacimiento|data d[ei] nasci(?:mento|ta)",
    `(?:born|geboren|n[ée]e?(?= (?:le|à) )|nacid[oa]|nac[ií][oó]?|nascid[oa]|nasc(?:eu|i)|nat[oa])${BIRTH_PLACE}(?: in)?`,
  ],
  value: DATE,
});

/** Where someone lives: "lives at 48.8566, 2.3522". */
export const homeCoordinates = labelDetector({
  name: "the label of a person's coordinates",
  kind: "LOCATION",
  labels: ["(?:liv(?:es?|ing)|home is|i am|i['’]m) at|(?:home|my|his|her|their) (?:location|coordinates|position|gps)"],
  value: /\+?\d{1,2}\.\d{3,}°? ?[NS]?,? ?[+-]?\d{1,3}\.\d{3,}(?:°? ?[EW]\b)?/y,
});

/** "Is", between a label and a value that is a word. A colon there is for the reader of `label: value` lines. */
const IS = / (?:is|was|ist|lautet|est|es|é|è):? ["'`]?/iy;

/** "My username is imoss84". */
export const labelledUsernames = labelDetector({
  name: "the label of a username",
  kind: "USERNAME",
  labels: ["user ?name|login|benutzername|gebruikersnaam|nom d['’]utilisateur|nom(?:bre|e) de usu[aá]rio|nome utente"],
  link: IS,
  value: /[\w.-]*\w(?![\p{L}\d@]|[\w.-]*@)/uy,
  // The lists of ordinary words are English, so a plain word of another language must not count.
  isValue: (text) => /[\d._]/.test(text) && isHandle(text),
});

/** "The password is hunter2!", "my PIN is 4829". */
export const labelledPasswords = labelDetector({
  name: "the label of a password",
  kind: "SECRET",
  labels: ["pass(?:word|code|wort)|pin(?: code)?|kennwort|wachtwoord|mot de passe|contraseña|senha"],
  link: IS,
  value: /[^\s"'`]{3,}[^\s"'`.,;)]/y,
  isValue: (text) => /\d|[!#$%&*@^_]./.test(text) && GUARDS.secret.test(text) && !isOrdinaryText(text),
});
