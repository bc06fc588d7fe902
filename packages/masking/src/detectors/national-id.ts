import { hasCue, patternDetector } from "../span.ts";
import { type Scheme, VALIDATORS } from "./checksums.ts";

const NOT_AFTER_A_CODE = String.raw`(?<![\w/.-])`;
const NOT_BEFORE_A_CODE = String.raw`(?![\w/]|[.-]\d)`;

const SSN = new RegExp(String.raw`${NOT_AFTER_A_CODE}\d{3}([ -]?)\d\d\1\d{4}${NOT_BEFORE_A_CODE}`, "g");
const ISSUED_SSN = /^(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)/;
const SSN_CUE = /\b(?:ssn|social security|itin)\b/i;

/** US social security numbers. Without dashes, or outside the issued ranges, they need a word such as "SSN". */
export const ssns = patternDetector({
  name: "the form of a US social security number",
  kind: "SSN",
  pattern: SSN,
  accept: (match) => ISSUED_SSN.test(match[0]) || hasCue(match, SSN_CUE),
});

/** One way to write a national id number. */
interface IdForm {
  readonly scheme: Scheme;
  readonly form: RegExp;
  /** Many other numbers have a plain form, and some pass the check by chance. Those need one of these words nearby. */
  readonly cue?: RegExp;
}

const ID_FORMS: readonly IdForm[] = [
  { scheme: "cpf", form: /\d{3}\.\d{3}\.\d{3}-\d\d/ }, // Brazil: 390.533.447-05
  { scheme: "dni", form: /(?:\d{8}|\d\d\.\d{3}\.\d{3})-?[A-Z]/ }, // Spain: 54362315K
  { scheme: "nie", form: /[XYZ]-?\d{7}-?[A-Z]/ }, // Spain: X2482300W
  { scheme: "codiceFiscale", form: /[A-Z]{6}\d\d[A-Z]\d\d[A-Z][\dL-V]{3}[A-Z]/ }, // Italy: RCCMNL83S18D969H
  { scheme: "nir", form: /[12] \d\d \d\d \d[\dAB] \d{3} \d{3} \d\d/ }, // France: 2 95 10 99 126 111 93
  { scheme: "personnummer", form: /(?:19|20)?\d\d[01]\d{3}[-+]\d{4}/ }, // Sweden: 880320-0016
  { scheme: "nino", form: /[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]/ }, // United Kingdom: AB 12 34 56 C
  { scheme: "steuerId", form: /\d\d \d{3} \d{3} \d{3}/, cue: /steuer|idnr|finanzamt|\btax/i }, // Germany: 36 574 261 809
  { scheme: "bsn", form: /\d{4}\.\d\d\.\d{3}/ }, // Netherlands: 1112.22.333
  { scheme: "belgianNumber", form: /\d\d\.\d\d\.\d\d-\d{3}\.\d\d/ }, // Belgium: 85.07.30-033.28
  { scheme: "ahv", form: /756\.\d{4}\.\d{4}\.\d\d/ }, // Switzerland: 756.9217.0769.85
  { scheme: "bsn", form: /\d{9}/, cue: /\bbsn\b|burgerservice/i },
  { scheme: "nif", form: /\d{9}/, cue: /\bnif\b|contribuinte/i },
  { scheme: "cpf", form: /\d{11}/, cue: /\bcpf\b/i },
  { scheme: "steuerId", form: /\d{11}/, cue: /steuer|idnr|finanzamt|\btax/i },
  { scheme: "personnummer", form: /\d{10}(?:\d\d)?/, cue: /personnummer|\bpnr\b/i },
  { scheme: "nir", form: /[12]\d{5}[\dAB]\d{8}/, cue: /\bnir\b|s[ée]cu|insee|vitale/i },
];

const ANY_FORM = [...new Set(ID_FORMS.map(({ form }) => form.source))].join("|");
const WHOLE_FORMS = ID_FORMS.map((row) => ({ ...row, form: new RegExp(`^(?:${row.form.source})$`) }));

function isNationalId(match: RegExpExecArray): boolean {
  const [text] = match;
  return WHOLE_FORMS.some(({ scheme, form, cue }) => {
    if (!form.test(text) || (cue && !hasCue(match, cue))) return false;
    return VALIDATORS[scheme](text.replaceAll(".", "")).isValid;
  });
}

/** Other countries' id numbers, by their form and checksum. */
export const nationalIds = patternDetector({
  name: "a national id number's checksum",
  kind: "ID_NUMBER",
  pattern: new RegExp(`${NOT_AFTER_A_CODE}(?=[\\dA-Z])(?:${ANY_FORM})${NOT_BEFORE_A_CODE}`, "g"),
  accept: isNationalId,
});
