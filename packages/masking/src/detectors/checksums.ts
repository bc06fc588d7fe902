// The build bundles these parts of stdnum into this file: see rolldown.config.mjs.
import { validate as belgianNumber } from "stdnum/lib/esm/be/nn.js";
import { validate as cpf } from "stdnum/lib/esm/br/cpf.js";
import { validate as ahv } from "stdnum/lib/esm/ch/ssn.js";
import { validate as steuerId } from "stdnum/lib/esm/de/idnr.js";
import { validate as dni } from "stdnum/lib/esm/es/dni.js";
import { validate as nie } from "stdnum/lib/esm/es/nie.js";
import { validate as nir } from "stdnum/lib/esm/fr/nir.js";
import { validate as nino } from "stdnum/lib/esm/gb/nino.js";
import { validate as codiceFiscale } from "stdnum/lib/esm/it/codicefiscale.js";
import { validate as bsn } from "stdnum/lib/esm/nl/bsn.js";
import { validate as nif } from "stdnum/lib/esm/pt/nif.js";
import { validate as personnummer } from "stdnum/lib/esm/se/personnummer.js";
import { luhnChecksumValidate, weightedSum } from "stdnum/lib/esm/util/checksum.js";

/** Checks a number, which may have its usual separators. */
export type Validate = (text: string) => { readonly isValid: boolean };

/** The checks of national id numbers. */
export const VALIDATORS: Readonly<Record<Scheme, Validate>> = {
  ahv,
  belgianNumber,
  bsn,
  codiceFiscale,
  cpf,
  dni,
  nie,
  nif,
  nino,
  nir,
  personnummer,
  steuerId,
};

/** The national id numbers that can be checked. */
export type Scheme =
  | "ahv"
  | "belgianNumber"
  | "bsn"
  | "codiceFiscale"
  | "cpf"
  | "dni"
  | "nie"
  | "nif"
  | "nino"
  | "nir"
  | "personnummer"
  | "steuerId";

/** The check of payment cards' numbers. */
export function passesLuhn(digits: string): boolean {
  return luhnChecksumValidate(digits);
}

/** The check of US banks' nine-digit routing numbers. */
export function isRoutingNumber(digits: string): boolean {
  return weightedSum(digits, { weights: [3, 7, 1, 3, 7, 1, 3, 7, 1], modulus: 10 }) === 0;
}
