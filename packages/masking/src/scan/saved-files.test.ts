import { describe, expect, test } from "vitest";
import { markHidden } from "../../test/marked.ts";
import { ConfigMasker } from "../index.ts";

const BCRYPT = "$2b$10$N9qo8uLOickgx2ZMRZoMyeIjZAgcfl7p92ldGxad68LJZdL17lhWy";

/** Each sample is tried with both kinds of line end. */
function expectMarked(_what: string, marked: string): void {
  expect(markHidden(marked)).toBe(marked);
  const fromWindows = marked.replaceAll("\n", "\r\n");
  expect(markHidden(fromWindows)).toBe(fromWindows);
}

describe("an SQL dump", () => {
  test.each([
    [
      "with its columns named",
      "INSERT INTO users (id, name, password) VALUES (1, '«zorv»', '«a,1)''x»'), (2, NULL, md5('«bb2»'));",
    ],
    [
      "of MySQL, whose columns are in CREATE TABLE",
      "CREATE TABLE `t` (\n  `total` decimal(8,2), -- it's net\n  `last_name` text,\n  `phone` bigint,\n  PRIMARY KEY (`total`)\n);\n" +
        "INSERT INTO `t` VALUES (12.50,'«o\\'blarn»',«5550132»),\n(3,'«quux»',NULL);\n",
    ],
    [
      "of PostgreSQL",
      "COPY public.t (id, first_name, dob, plan) FROM stdin;\n4\t«mirk»\t«1971-05-06»\tgold\n5\t\\N\t\\N\tfree\n\\.\n6\tend\n",
    ],
    ["with a backslash that ends a string", "insert into [dbo].[t] ([dir], [pwd]) values (N'C:\\', N'«aa1»')"],
    ["that is cut short", "INSERT INTO t (id, password) VALUES (1, '«aa1»'), (2, '«bb»"],
    ["of things", "INSERT INTO products (id, name, price) VALUES (1, 'Blue Mug', 12.50);"],
    ["whose columns are unknown", `INSERT INTO t VALUES (3,'«${BCRYPT}»',4);`],
    ["with accounts", "CREATE USER app WITH PASSWORD '«aa 1»';\nCREATE USER b IDENTIFIED BY '«bb2»';\n"],
  ])("%s", expectMarked);
});

describe("a contact card or a calendar", () => {
  test.each([
    ["with names", "BEGIN:VCARD\nVERSION:3.0\nN:«山本»;«花子»;;;\nFN:«山本花子»\nNICKNAME:«hopey»\nEND:VCARD\nN:a;b\n"],
    [
      "with parameters",
      'BEGIN:VCARD\nitem1.TEL;type=pref;CELL:«5550132»\nADR;LABEL="«Rosewood: 2»":;;«Rosewood»;«Leeds»\nBDAY:«19840317»\nGEO:«53.8008;-1.5491»\n',
    ],
    ["with a long line folded", "BEGIN:VCARD\nNOTE:write to\\n«ida@pot\n tery.example» soon\nEND:VCARD\n"],
    ["with guests", "BEGIN:VEVENT\nSUMMARY:Sprint review\nATTENDEE;CN=«wren park»;ROLE=CHAIR:mailto:«wp@x.example»\n"],
  ])("%s", expectMarked);
});

describe("a file of settings", () => {
  test.each([
    [
      "with signs and spaces in a password",
      "DB_PASSWORD=«ab&cd<ef»\nexport SMTP_PASSWORD=«abcd efgh» # mail\nPORT=80\n",
    ],
    ["with a connection string", "Server=db;Password=«a;1»;AccountKey=«Zm9vYmFyMTIzNDU2Nzg5==»;Suffix=a.net\n"],
    ["for logging in", "machine api.example login app password «aa1»\n"],
    ["of Java", "db.password=«ab&cd ef»\ndb.pool=4\n"],
    ["with short names", "DB_PASS=«k9!xPq2z»\nROOT_PW=«rootpw11»\nPGPASSWORD=«pgpw1234»\n"],
    ["with keys", "APP_KEY=«base64:2fl+Ktvkfl+Fuz4Qp»\nSECRET_KEY_BASE=«9f8e7d6c»\n"],
    [
      "with keys that are no secrets",
      "CACHE_KEY=build-2024-linux-x64\nTLS_KEY=/etc/ssl/site1.key\nSTORAGE_KEY=theme\n",
    ],
    ["in a diff", "@@ -1 +1 @@\n-password: «old pw 1»\n+password: «new pw 2»\n+first_name: «zorv»\n"],
    [
      "of Kubernetes, with several documents",
      "kind: ConfigMap\ndata:\n  mode: fast\n---\nkind: Secret\ndata:\n  url: «aa1»\n---\nkind: ConfigMap\ndata:\n  size: big\n",
    ],
  ])("%s", expectMarked);
});

describe("a command or a log", () => {
  test.each([
    ["with a variable before it", "PGPASSWORD=«aa1» psql -h db\n"],
    ["with an option", 'run --db-password «aa1» --port 80\nargs: ["--token", "«bb2»"]\n'],
    ["of curl", "curl -s -u app:«aa1» https://x.example\n"],
    ["with a cookie", "Cookie: «sid=8f2a9c1d7e6b4a3f9d0c»\nCookie: theme=dark\n"],
    ["with a hash", "app:«$argon2id$v=19$m=65536,t=3,p=4$c29tZXNhbHQ$RdescudvJCsgt3ub»:19000\n"],
    ["that only names an option", "use --token instead, or --password PASSWORD, or --password $DB_PASSWORD\n"],
    ["of tests", "--- PASS: TestParse2 (0.01s)\nboarding_pass: BP204817\n"],
  ])("%s", expectMarked);
});

test.each([
  [
    "LDIF",
    "dn: uid=«rbanks»,dc=org\ncn: «river banks»\nsn: «banks»\ngivenName:: «SsO8cmdlbg==»\nuid: «rbanks»\n" +
      "userPassword: «{SSHA}W6ph5Mm5Pz8G»\nuserPassword:: «aHVudGVyMg==»\n\ndn: cn=admins,dc=org\ncn: admins\n",
  ],
  [
    "a table with spaces after its commas, a long header cell and a short row",
    "id, last_name, password, Total of last year, plan\n1, «zorv», «aa1», 12, gold\n2, «quux», «bb2», 3\n",
  ],
  [
    "names in an email's headers",
    "From: =?UTF-8?Q?«Tomasz_Wi=C5=9Bniewski»?= <«t@x.example»>\nTo: =?iso-8859-1?Q?«J=FCrgen»?= <«j@x.example»>\n",
  ],
  ["a table whose header has stray spaces", "id,Last  Name\n1,«zorv»\n"],
  [
    "a table whose header has remarks",
    "id,Phone 1 - Value,Date of Birth (DD/MM/YYYY),Geb.-Datum,Total (EUR)\n1,«5550132»,«17/03/1984»,«6.5.1971»,12500\n",
  ],
])("%s", expectMarked);

test("a key in place of a URL's user is a secret, and no email address", () => {
  expect(new ConfigMasker().mask("https://0123456789abcdef0123@git.example/x")).toBe("https://<SECRET_1>/x");
});

test.each([
  ["Windows-1252", "Né à Orléans, éléphant été: ida@x.example"],
  ["Windows-1251", "\xc8\xec\xff;\xcf\xee\xf7\xf2\xe0\r\n\xc8\xe2\xe0\xed\xee\xe2;ida@x.example\r\n"],
])("base64 of %s is hidden, however many of its letters are not ASCII", (_codePage, bytes) => {
  const base64 = Buffer.from(bytes, "latin1").toString("base64");
  expect(markHidden(`«${base64}»`)).toBe(`«${base64}»`);
});
