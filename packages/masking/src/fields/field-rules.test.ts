import { describe, expect, test } from "vitest";
import { MaskingProfile } from "../index.ts";

/** The values that their fields hide, as `path: KIND`. A record's `$schema` stands for its name in a spec. */
function listHidden(value, profile = MaskingProfile.builtIn(), field?, path = []) {
  if (Array.isArray(value)) return value.flatMap((item) => listHidden(item, profile, field, path));
  if (typeof value !== "object") {
    const isHidden = field.kind !== undefined && (field.guard?.test(String(value)) ?? true);
    return isHidden && typeof value !== "boolean" ? [`${path.join(".")}: ${field.kind}`] : [];
  }
  const { $schema: schemaName, ...members } = value;
  const keys = Object.keys(members);
  const textAt = (index) => (typeof members[keys[index]] === "object" ? undefined : String(members[keys[index]]));
  return keys.flatMap((key) => {
    const own = profile.fields.of(key, field, () => ({ keys, textAt, schemaName }));
    return listHidden(members[key], profile, own, [...path, key]);
  });
}

const hidesName = (value) => listHidden(value).some((line) => /(?:^|\.)name: NAME$/.test(line));

describe("a bare name", () => {
  test.each([
    { name: "zorv", email: "z@example.com" },
    { name: "zorv", age: 40 },
    { name: "Zorv Blarn", avatar_url: "" },
    { name: "zorv", $schema: "CommitUser" },
    { name: "zorv", $schema: "CreateCustomerRequest" },
    { name: "zorv", $schema: "nullable-simple-user" },
    { name: "zorv", $schema: "Identity" },
    { name: "zorv", object: "customer" },
    { name: "Zorv", object: "card" },
    { repository: { name: "zorv", $schema: "RepositoryCollaborator" } },
    { items: [{ name: "zorv", email: "z@example.com" }] },
    { customer: { name: "zorv", version: 3, price: 1, size: "M" } },
    { billing_details: { name: "zorv" } },
    { address: { name: "zorv" } },
    { author: { name: "zorv", email: "zorv@noreply.git.example" } },
    { sender: { name: "Zorv Blarn", email: "noreply@docs.example" } },
    { customers: { edges: [{ node: { name: "zorv" } }] } },
    { name: "zorv", email: "z@example.com", $schema: "IdToken" },
    { kunden: [{ name: "zorv" }] },
    { name: "zorv", geburtsdatum: "1.2.1990" },
  ])("is a person's in %j", (value) => {
    expect(hidesName(value)).toBe(true);
  });

  test.each([
    { name: "api", avatar_url: "" },
    { name: "Platform Team", avatar_url: "" },
    { name: "api", full_name: "platform/api", avatar_url: "", email: "a@example.com" },
    { name: "Grace", email: "a@example.com", username: "grace", $schema: "Organization" },
    { name: "Grace", $schema: "Label" },
    { user: { name: "Grace", $schema: "UserGroup" } },
    { name: "Grace", type: "Organization", $schema: "simple-user" },
    { reviewers: [{ name: "Grace", type: "Team" }] },
    { committer: { name: "GitHub", email: "noreply@git.example" } },
    { committer: { name: "GitHub Actions", email: "actions@git.example" } },
    { author: { name: "renovate[bot]" } },
    { user: { name: "Hubot", is_bot: true } },
    { user: { name: "Hubot", type: "Bot" } },
    { kind: "Pod", metadata: { name: "cassandra" }, spec: { containers: [{ name: "jenkins", image: "jenkins" }] } },
    { store: { name: "Grace", phone: "4155550132", email: "a@example.com" } },
  ])("is nobody's in %j", (value) => {
    expect(hidesName(value)).toBe(false);
  });

  test("a thing's is not searched for names, but one among signs that disagree is", () => {
    const { fields } = MaskingProfile.builtIn();
    const getRole = (keys, schemaName) =>
      fields.of("name", undefined, () => ({ keys, textAt: () => undefined, schemaName })).role;
    expect(getRole(["name"], "Repository")).toBe("thing");
    expect(getRole(["name", "email"], "Event")).toBeUndefined();
  });
});

test.each(
  Object.entries({
    "NAME Zorv": `first_name_kanji name_last Kundenname klantnaam voornaam nom_de_famille prénom nombre_cliente
      nome_do_cliente apellidos cognome nickname customerDisplayName`,
    "EMAIL z@intra": "E-Mail-Adresse courriel correo_electronico email_cliente adresse_email",
    "PHONE 06990009841":
      "Telefonnummer telefoonnummer numéro_de_téléphone celular cellulare phone_no billingPhoneNumbers",
    "ADDRESS 60311": "PLZ Lieferadresse huisnummer code_postal dirección endereço indirizzo customer.address.city",
    "BIRTH_DATE 1984-03-17": `dob dateOfBirth Geburtsdatum geboortedatum date_de_naissance fecha_de_nacimiento
      data_de_nascimento data_di_nascita dob.year`,
    "ID_NUMBER K73019482": `passportNumber passport_no nationalId taxId drivers_license Steuer-ID Ausweisnummer bsn cpf
      codice_fiscale numero_de_securite_sociale dni`,
    "SSN 6789": "ssn_last_4 ssnLast4 social_security_number",
    "BANK_ACCOUNT 7730194826": "accountNumber account_no routing_number Kontonummer rekeningnummer numero_de_cuenta",
    "USERNAME imoss84":
      "login user_name owner created_by Benutzername nom_utilisateur nombre_de_usuario allowed_usernames",
    "LOCATION 48.856614": "home_latitude customerLng user.lat",
    "SECRET 48291377": "pin passcode token csrf_token password_hash Passwort mot_de_passe contraseña senha wachtwoord",
  }).flatMap(([sample, names]) => names.split(/\s+/).map((name) => [name, ...sample.split(" ")])),
)("the field %s holds a %s", (name, kind, value) => {
  expect(listHidden({ [name]: value })).toEqual([`${name}: ${kind}`]);
});

test.each([
  { next_page_token: "q8Zr1vLm0aXe", NextToken: "q8Zr1vLm0aXe", idempotency_token: "q8Zr1vLm0aXe" },
  { pagination: { token: "q8Zr1vLm0aXe" }, max_tokens: 409600, token_type: "Bearer" },
  { token: "identifier", pin: 13, sin: 0.8415, errors: { username: "is already taken" } },
  { last_login: "yesterday", login: "Sign in", username: "ida@pottery.example" },
  { owner: "platform-team", created_by: "system", user: "usr_8Fk2LmQ9xZ", assignee: "U02AB3CDE", sort_by: "zorv" },
  { organization: { login: "acmecorp" }, sender: { login: "acmecorp", type: "Organization" }, org_login: "acmecorp" },
  { user: { login: "dependabot[bot]" }, product: { handle: "blue-mug" }, price: { nickname: "Gold" } },
  { tax_id: "txi_1Pgc6zB7WZ01", bank_account: "ba_1PgagAB7WZ01" },
  { latitude: 48.856614, store: { lat: 48.856614 }, user: { location: "Leeds", position: 2 } },
  { secret: { secretName: "tls", defaultMode: 420 }, secrets: [{ name: "tls" }] },
  { nom_produit: "Zorv", Produktname: "Zorv", mac_address: "aa-bb" },
])("nothing is hidden by its field in %j", (value) => {
  expect(listHidden(value)).toEqual([]);
});

test.each([
  [{ dob: { day: 12, month: 3, date: "1984", verified: "yes" } }, ["dob.day", "dob.month", "dob.date"], "BIRTH_DATE"],
  [{ passport: { number: "K73019482", expires: "2031-01-01", series: "2019" } }, ["passport.number"], "ID_NUMBER"],
  [
    { bank_account: { account_number: "000723456781", currency: "eur" } },
    ["bank_account.account_number"],
    "BANK_ACCOUNT",
  ],
  [{ age: 40, location: { lat: 48.85661, type: "Point" } }, ["location.lat"], "LOCATION"],
  [{ driver: { geo: { coordinates: [2.35222] } } }, ["driver.geo.coordinates"], "LOCATION"],
  [{ address: { lat: 48.85661 }, store: { address: { lat: 48.85661 } } }, ["address.lat"], "LOCATION"],
  [{ kind: "Secret", data: { "tls.crt": "aGk=" }, metadata: { name: "tls" } }, ["data.tls.crt"], "SECRET"],
  [{ $schema: "AccessToken", name: "ci", sha1: "9fcb1158165773dd" }, ["sha1"], "SECRET"],
])("in %j, %j are a %s", (value, paths, kind) => {
  expect(listHidden(value)).toEqual(paths.map((path) => `${path}: ${kind}`));
});

test.each([
  "${{ secrets.API_KEY }}",
  "${DB_PASSWORD}",
  "$DB_PASSWORD",
  "$(cat key.txt)",
  "{{ .Values.password }}",
  "%API_KEY%",
  "<%= ENV['KEY'] %>",
  "<your-api-key>",
  "process.env.API_KEY",
  'os.environ["KEY"]',
  "!Ref DbPassword",
  'vault.read("key"),',
  "Bearer ${TOKEN}",
  "********",
])("%s is no secret", (password) => {
  expect(listHidden({ password })).toEqual([]);
});

test.each(["$ecr3t!", "${KEY:-hunter2}", "hunter2${X}", "{A1B2-C3D4}", "$2b$12$R9h/cIPz0gi"])(
  "%s is a secret",
  (password) => {
    expect(listHidden({ password })).toEqual(["password: SECRET"]);
  },
);

test("a profile without the finer kind hides a field as the kind that it has", () => {
  const profile = MaskingProfile.fromObject({ kinds: ["SSN", "ADDRESS"] });
  expect(listHidden({ nationalId: "48201937X", address: { lat: 48.85661 }, ip_address: "a1" }, profile)).toEqual([
    "nationalId: SSN",
    "address.lat: ADDRESS",
  ]);
});

describe("a profile's path", () => {
  const profile = MaskingProfile.fromObject({
    kinds: ["NAME", "EMAIL", "CODE"],
    columnRules: { CODE: ["project.code_name", "a.a.b", "legacy.field", "dossier"] },
    skipFields: ["maintainer.name", "teams[].lead.email", "lastName"],
  });

  test.each([
    [{ data: [{ Project: [{ codeName: "x", id: "y" }] }] }, ["data.Project.codeName: CODE"]],
    [{ codeName: "x", project: { other: { codeName: "x" } } }, []],
    [{ "data.project[0].Code Name": "x" }, ["data.project[0].Code Name: CODE"]],
    [{ a: { "a.a": { b: "x" } } }, ["a.a.a.b: CODE"]],
    [{ "legacy.field": "x", legacyField: "x" }, ["legacy.field: CODE", "legacyField: CODE"]],
    [{ dossier: { name: "x", id: 1, email: "x" } }, ["dossier.name: CODE", "dossier.id: CODE", "dossier.email: EMAIL"]],
    [{ maintainer: { name: "x" }, author: { name: "x" } }, ["author.name: NAME"]],
    [{ teams: [{ lead: { email: "a@b" } }], lead: { email: "a@b" } }, ["lead.email: EMAIL"]],
    [{ dossier: { maintainer: { name: "x" } } }, []],
    [{ lastName: "x", "user.lastName": "x" }, ["user.lastName: NAME"]],
  ])("in %j hides %j", (value, hidden) => {
    expect(listHidden(value, profile)).toEqual(hidden);
  });

  test("a field says which rule gave its kind", () => {
    const { fields } = profile;
    expect(
      [fields.of("dossier"), fields.of("firstName"), fields.of("name", fields.of("user"))].map(({ rule }) => rule),
    ).toEqual(["columnRules.CODE", 'the field "firstName"', '"name" in a record of a person']);
  });
});
