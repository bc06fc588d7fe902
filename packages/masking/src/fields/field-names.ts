// Names are written without case, accents, separators or words such as "of": `fecha_de_nacimiento` is `fechanacimiento`.
// They match the end of a field's name, also in the plural or before "number", so `billingPhoneNumbers` is a `phone`.
import type { BuiltInKind } from "../span.ts";
import { setOf } from "../words.ts";
import type { Field, Guard } from "./field.ts";
import { GUARDS } from "./guards.ts";
import { listSingulars } from "./nouns.ts";

/** The records in which a field holds personal data, for a name that things have too. */
export type Condition = "ofPerson" | "notOfThing" | "notOfOrganization" | "notOfPaging";

/** Fields of one kind. */
export interface FieldNames {
  readonly kind: BuiltInKind;
  readonly guard: Guard;
  readonly covers?: Field["covers"];
  readonly condition?: Condition;
  /** Words earlier in a field's name that make it something else: a `mac_address` is no place. */
  readonly notAfter?: ReadonlySet<string>;
  /** Set where the plural means something else: `max_tokens`, or a list of the `secrets` that a job may use. */
  readonly isSingular?: boolean;
  readonly names: string;
}

const FIELD_NAMES: readonly FieldNames[] = [
  {
    kind: "EMAIL",
    guard: GUARDS.email,
    covers: "parts",
    names: `email mail emailaddr emailaddress emailadresse mailadresse emailadres courriel correo correoelectronico
      postaelettronica メール メールアドレス 邮箱`,
  },
  {
    kind: "IP",
    guard: GUARDS.ip,
    covers: "parts",
    names: "ip ipv ipaddr ipaddress ipadresse ipadres remoteaddr remoteaddress",
  },
  {
    kind: "PHONE",
    guard: GUARDS.phone,
    covers: "parts",
    names: `phone telephone cellphone mobilephone mobile cell tel fax whatsapp contactnumber msisdn
      telefon handy mobil mobiltelefon festnetz rufnummer telefoon mobiel gsm portable
      telefono movil celular telefone telemovel cellulare 電話 電話番号 电话 телефон`,
  },
  {
    kind: "CARD",
    guard: GUARDS.card,
    covers: "parts",
    names: `cardnumber ccnumber creditcard debitcard pan kartennummer kreditkartennummer kaartnummer creditcardnummer
      numerocarte numerotarjeta numerocartao numerocarta`,
  },
  { kind: "IBAN", guard: GUARDS.iban, covers: "parts", names: "iban" },
  {
    kind: "ID_NUMBER",
    guard: GUARDS.documentNumber,
    covers: "value",
    names: `passport passportid nationalid nationalinsurancenumber nationalidentity nationalidentification idnumber idcard
      identitynumber identitycard personalid personalnumber governmentid taxid taxnumber taxpayerid taxidentification
      driverlicense driverslicense driverslicence drivinglicense drivinglicence licensenumber licencenumber
      nino itin tin sin socialinsurance nhsnumber medicarenumber medicalrecordnumber mrn aadhaar personnummer pesel
      steuerid steuernummer steueridentifikationsnummer ausweis personalausweis reisepass passnummer fuhrerschein
      fuehrerschein sozialversicherungsnummer svnummer ahv bsn burgerservicenummer rijksregisternummer paspoort rijbewijs
      nir securitesociale numerosecu numerofiscal passeport permisconduire cni
      dni nie nif curp rut cedula pasaporte seguridadsocial documentoidentidad licenciaconducir
      cpf rg cnh passaporte cartaocidadao codicefiscale passaporto patente cartaidentita`,
  },
  {
    kind: "SSN",
    guard: GUARDS.ssn,
    covers: "parts",
    // The last two are for a profile that has this kind without ID_NUMBER.
    names: "ssn socialsecurity nationalid nationalinsurancenumber",
  },
  {
    kind: "BANK_ACCOUNT",
    guard: GUARDS.documentNumber,
    covers: "value",
    names: `accountnumber acctnumber bankaccount routingnumber transitnumber sortcode bsb bban clabe
      kontonummer bankkonto bankleitzahl blz rekeningnummer bankrekening numerocompte comptebancaire rib
      numerocuenta cuentabancaria numeroconta contabancaria contacorrente numeroconto contocorrente`,
  },
  {
    kind: "BIRTH_DATE",
    guard: GUARDS.date,
    covers: "parts",
    names: `dob bday birth birthdate birthday datebirth birthyear yearbirth birthmonth born bornon bornat
      geburtsdatum gebdatum geburtstag geburtsjahr geboren geboortedatum datenaissance fechanacimiento datanascimento
      datanascita datanasc nascimento nacimiento naissance nascita 生年月日`,
  },
  {
    kind: "SECRET",
    guard: GUARDS.secret,
    covers: "parts",
    isSingular: true,
    names: `password passwords passwordhash passwordconfirmation passwd pwd passphrase passcode secret
      apikey secretkey secretkeybase privatekey accesskey signingkey encryptionkey masterkey recoverycode recoverycodes backupcodes
      accesstoken refreshtoken authtoken apitoken sessiontoken bearertoken idtoken cvv cvc securityanswer
      passwort kennwort wachtwoord motpasse contrasena senha palavrapasse`,
  },
  { kind: "SECRET", guard: GUARDS.authorization, covers: "parts", isSingular: true, names: "authorization" },
  { kind: "SECRET", guard: GUARDS.cookie, isSingular: true, names: "cookie" },
  {
    kind: "SECRET",
    guard: GUARDS.pin,
    covers: "value",
    isSingular: true,
    names: "pin pincode otp otpcode securitycode geheimzahl",
  },
  {
    kind: "SECRET",
    guard: GUARDS.token,
    covers: "value",
    condition: "notOfPaging",
    isSingular: true,
    notAfter: setOf(`next prev previous page paging pagination continuation continue cursor marker start starting after
      before sync delta resume scroll skip offset idempotency idempotence dedup deduplication request`),
    names: "token",
  },
  {
    kind: "USERNAME",
    guard: GUARDS.username,
    condition: "notOfOrganization",
    names: `username loginname screenname userlogin userhandle samaccountname benutzername nutzername anmeldename
      gebruikersnaam nomutilisateur pseudo nombreusuario nomeusuario nomeutilizador nomeutente
      twitterhandle githubhandle instagramhandle telegramhandle slackhandle`,
  },
  {
    kind: "USERNAME",
    guard: GUARDS.login,
    condition: "notOfOrganization",
    notAfter: setOf("last first failed auto allow prohibit can require max total since"),
    isSingular: true,
    names: "login",
  },
  { kind: "USERNAME", guard: GUARDS.login, condition: "ofPerson", names: "handle" },
  // As LDAP names a login, a common name and a surname.
  { kind: "USERNAME", guard: GUARDS.unixLogin, condition: "ofPerson", isSingular: true, names: "uid" },
  { kind: "NAME", guard: GUARDS.onlyLetters, condition: "ofPerson", isSingular: true, names: "cn sn" },
  {
    kind: "NAME",
    guard: GUARDS.name,
    covers: "parts",
    names: `firstname lastname givenname familyname middlename surname forename maidenname legalname realname birthname
      preferredname fname lname nameoncard vorname nachname familienname geburtsname voornaam achternaam
      prenom nomfamille nomnaissance apellido apellidopaterno apellidomaterno primernombre
      sobrenome apelido primeironome cognome 姓名 氏名 姓 фамилия фио`,
  },
  {
    kind: "NAME",
    guard: GUARDS.name,
    covers: "parts",
    condition: "notOfThing",
    names: "nickname spitzname surnom apodo",
  },
  {
    kind: "ADDRESS",
    guard: GUARDS.address,
    covers: "parts",
    notAfter: setOf("mac wallet contract web host server memory network bind listen token"),
    names: `address addr street streetname addressline postcode postalcode zip zipcode housenumber
      adresse anschrift strasse straße hausnummer plz postleitzahl adres straat straatnaam huisnummer
      rue codepostal adressepostale direccion domicilio calle codigopostal endereco morada logradouro rua cep indirizzo
      住所 地址 адрес`,
  },
  {
    kind: "LOCATION",
    guard: GUARDS.coordinates,
    condition: "ofPerson",
    names: `latitude longitude lat lng lon long latlng latlon latlong coordinate coord geo geolocation geometry geopoint
      gps location position breitengrad langengrad laengengrad koordinaten standort breedtegraad lengtegraad coordinaten
      coordonnee latitud longitud coordenada ubicacion localizacao latitudine longitudine posizione`,
  },
];

const ROWS_BY_NAME = new Map<string, FieldNames[]>();
for (const row of FIELD_NAMES) {
  for (const name of setOf(row.names)) ROWS_BY_NAME.set(name, [...(ROWS_BY_NAME.get(name) ?? []), row]);
}

/** The rows that list a name or its singular. The first is the best. */
export function findFieldNames(name: string): readonly FieldNames[] {
  const exact = ROWS_BY_NAME.get(name);
  if (exact || !name.endsWith("s")) return exact ?? [];
  return listSingulars(name)
    .flatMap((singular) => ROWS_BY_NAME.get(singular) ?? [])
    .filter(({ isSingular }) => !isSingular);
}
