// Words are in lower case and without accents. Each list has English first, then German, Dutch and the Romance languages.
import { setOf } from "../words.ts";
import type { Subject } from "./field.ts";

/** People in French, Spanish, Portuguese and Italian, where they follow the field's own word: `email_cliente`. */
export const ROMANCE_PEOPLE = setOf(`
  utilisateur personne membre employe salarie auteur proprietaire destinataire expediteur acheteur vendeur eleve etudiant
  titulaire beneficiaire locataire adherent abonne responsable
  cliente usuario persona miembro empleado autor propietario destinatario remitente comprador vendedor paciente alumno
  estudiante titular beneficiario contacto huesped pasajero
  utilizador pessoa membro funcionario proprietario remetente aluno contato hospede passageiro responsavel
  utente dipendente autore mittente acquirente venditore paziente studente titolare intestatario contatto ospite
  clienti utenti persone dipendenti autori pazienti studenti contatti`);

/** People who are often given by their login alone: `"owner": "imoss84"`. */
export const ACCOUNT_ROLES = setOf(`
  user owner author committer assignee reviewer reporter creator maintainer collaborator contributor approver actor
  pusher poster uploader follower benutzer gebruiker utilisateur usuario utente`);

const OTHER_PEOPLE = setOf(`
  customer client person people member contact employee staff requester sender recipient receiver payer payee buyer
  seller guest patient doctor student teacher driver passenger traveler traveller applicant candidate subscriber holder
  cardholder beneficiary manager attendee participant individual tenant spouse guardian signer tagger lead billing
  shipping profile identity admin administrator representative director donor resident friend
  kunde kundin nutzer mitarbeiter mitarbeiterin mitglied kontakt ansprechpartner inhaber kontoinhaber empfanger
  empfaenger absender kaufer kaeufer verkaufer gast schuler mieter bewerber teilnehmer besitzer verfasser
  klant persoon contactpersoon medewerker werknemer lid leden eigenaar ontvanger afzender koper leerling huurder
  deelnemer rekeninghouder`);

const ORGANIZATIONS = setOf(`
  organization organisation org company corporation bot serviceaccount
  firma firmen unternehmen organisatie bedrijf bedrijven entreprise societe empresa organizacion organizacao azienda organizzazione`);

const THINGS = setOf(`
  product repository repo project package app application label tag category file folder dir directory symlink submodule
  blob branch milestone topic workflow job step run check release asset attachment artifact team group department
  brand plan price coupon license event service role permission model sku channel board template task bucket table column
  field host domain container namespace environment pod cluster deployment volume image port
  header hook webhook rule secret key badge database schema feature playlist album track book movie
  course city country region currency language bank store shop restaurant hotel venue warehouse station
  produkt artikel projekt kategorie datei ordner gruppe abteilung marke stadt land filiale
  categorie bestand groep afdeling merk stad winkel
  produit article projet fichier dossier groupe equipe marque ville pays magasin
  producto articulo proyecto categoria archivo carpeta grupo equipo marca ciudad pais tienda
  produto artigo projeto arquivo cidade loja
  prodotto prodotti articolo articoli progetto progetti gruppo citta paese negozio`);

const SUBJECTS: readonly (readonly [Subject, ReadonlySet<string>])[] = [
  ["person", ACCOUNT_ROLES],
  ["person", OTHER_PEOPLE],
  ["person", ROMANCE_PEOPLE],
  ["organization", ORGANIZATIONS],
  ["thing", THINGS],
  ["card", setOf("card karte kreditkarte carte tarjeta cartao carta kaart")],
  ["paging", setOf("paging pagination pageinfo cursor continuation")],
  ["any", setOf("item metadata meta")],
];

const SUBJECT_BY_NOUN = new Map(SUBJECTS.flatMap(([subject, nouns]) => [...nouns].map((noun) => [noun, subject])));

/** Endings of a plural, or of the first half of a compound, each with what stands there in the singular. */
const PLURAL_ENDINGS = [
  ["ies", "y"], // companies
  ["s", ""], // users, bedrijfs(naam)
  ["es", ""], // branches, autores
  ["n", ""], // Kunden
  ["en", ""], // klanten
] as const;

/** A word, and every singular that it could be the plural of. */
export function listSingulars(word: string): string[] {
  const endings = PLURAL_ENDINGS.filter(([plural]) => word.endsWith(plural));
  return [word, ...endings.map(([plural, singular]) => word.slice(0, -plural.length) + singular)];
}

/** What a noun stands for, in the singular or the plural. */
export function findSubject(noun = ""): Subject | undefined {
  return listSingulars(noun)
    .map((singular) => SUBJECT_BY_NOUN.get(singular))
    .find(Boolean);
}

/** Words that say nothing of what a type describes: `CreateUserOption` is a user, and so is `customer_details`. */
const TYPE_SUFFIXES = setOf(`
  option options request response reply input output payload body dto entity object resource record info detail details
  data summary simple full short minimal base public private list ref reference setting settings v`);

/** The words of a type's name, up to the one that says what it describes. */
export function trimTypeName(words: readonly string[]): readonly string[] {
  return words.slice(0, words.findLastIndex((word) => !TYPE_SUFFIXES.has(word) && !/^\d/.test(word)) + 1);
}
