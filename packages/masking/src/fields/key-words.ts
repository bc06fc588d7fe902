import { setOf, wordsOfKey } from "../words.ts";
import { findFieldNames } from "./field-names.ts";
import { findSubject, ROMANCE_PEOPLE } from "./nouns.ts";

/** "Name", which a person and a thing both have. */
export const NAME_WORDS = setOf("name names naam nom nombre nome 名前 имя");

/** "Of" and "the", as in `date_of_birth` and `nome_do_cliente`. */
const JOINERS = setOf("of the de del della di do da du des d la van");

/** What says only how a value is written. Salesforce ends the name of a custom field in `__c`. */
const SPELLINGS = setOf("c kana kanji romaji raw formatted");

/** Words that may stand after the one that they describe: `phone_home`, `adresse_livraison`. */
const QUALIFIERS = setOf(`
  home work office business personal private secondary alt other privat
  complet completo livraison facturation domicile envio facturacion entrega cobranca spedizione fatturazione residenza`);

const NAME_PARTS = setOf("first last given family middle");

/** A word that German and Dutch join to the one before it: `Kundenname`, `Lieferadresse`, `klantnaam`. So does `PGPASSWORD`. */
const COMPOUND =
  /^(.{3,}?|..(?=password))(name|naam|adresse|adres|anschrift|telefon|telefoon|email|passwor[dt]|nummer)$/;

const NUMBER_ABBREVIATIONS = setOf("no nr num numbers");

/** The words of a field's name, without digits, and with the main one last: `name_first` gives first and name. */
export function readKeyWords(name: string): readonly string[] {
  const all = wordsOfKey(name).filter((word) => !/^\d/.test(word));
  const words = all.filter((word, index) => index === 0 || index === all.length - 1 || !JOINERS.has(word));
  while (words.length > 1 && SPELLINGS.has(words.at(-1) ?? "")) words.pop();
  const last = words.pop();
  if (last === undefined) return [];
  if (words.length === 0) return splitCompound(last);
  if (NUMBER_ABBREVIATIONS.has(last)) return [...words, "number"];
  if (!describesPrevious(words, last)) return [...words, ...splitCompound(last)];
  return words.toSpliced(-1, 0, last);
}

function describesPrevious(words: readonly string[], last: string): boolean {
  const previous = words.at(-1) ?? "";
  // `nom_utilisateur` is a login, not a user's name.
  if (findFieldNames(previous + last).length > 0) return false;
  if (QUALIFIERS.has(last)) return true;
  if (NAME_WORDS.has(previous)) return NAME_PARTS.has(last) || findSubject(last) !== undefined;
  return ROMANCE_PEOPLE.has(last) && findFieldNames(previous).length > 0;
}

function splitCompound(word: string): string[] {
  // A file is often named for a person, so its name is read as any text is.
  if (word === "filename" || findFieldNames(word).length > 0) return [word];
  return COMPOUND.exec(word)?.slice(1) ?? [word];
}
