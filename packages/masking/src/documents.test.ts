import { expect, test } from "vitest";
import { markHidden } from "../test/marked.ts";
import { ConfigMasker } from "./index.ts";

/** Each case shows what must be hidden between « and ». */
test.each([
  '{"msg":"hi\\n«mara@example.com»"}\n{"customer":{"name":"«山本花子»"}}\n',
  'INFO {"m":"\\n«4242424242424242»"} from «203.0.113.9»',
  'HTTP 400\n{\n  "address": {"line1": "«Foo 3»", "city": "«Leeds»"}\n}',
  '{"firstName":"«Zorv»"}\n{"log":"line\\n«Zorv» rang"}',
  '{"customer":{"name":"«Zorv Blarn»","version":3,"price":1}}',
  '{"items":[{"name":"«Zorv»","email":"«a@b.co»"},{"name":"Grace","quantity":1}]}',
  '{"status":"Rejected: card «4242424242424242»","label":"«Mara Okafor»","ref":"«+14155550132»"}',
  "id,first_name,Lead: Source,created (UTC+01:00)\n1,«Zorv»,x,y",
  "Missing first name, last name\nPlease retry, or contact support",
  "phone=«1234567»\nstatus: open",
  "<firstName>\n«Zorv»\n</firstName>",
  "<address>\n<city>«Leeds»</city>\n<line1>«Foo 3»</line1>\n</address><note>fine</note>",
  '<firstName><![CDATA[«Zorv»]]></firstName><a:LastName xml:lang="en">«Blarn»</a:LastName>',
  '{"Phone__c":"«12345»","First_Name__c":"«Zorv»","phone_home":"«54321»","name_last":"«Blarn»"}',
  "/find?customer%5Bfirst_name%5D=«Zorv»&q=«Mara+Okafor»",
  '{"phone":"«０９０-１２３４-５６７８»"}',
  "from:«415-555-0132» at /customers/«+14155550132»/messages",
  '{"owner":"«Platform Team»","type":"Team","sort_by":"Created Date","authorization":"iauth_1Abc","password":{"min_length":8}}',
  "DB_PASSWORD=«ab#cd123»\npassword: «correct horse battery»",
  '{"columns":["id","first_name","phone"],"rows":[[1,"«Zorvath»","«0612345678»"]]}',
  '{"values":[["First Name","Total"],["«Zorv»","12"]]}',
])("%s", (marked) => expect(markHidden(marked)).toBe(marked));

test.each([
  ["/u?email=mara%40example.com", "mara@example.com"],
  ["/u?first_name=Jos%C3%A9+Luis", "José Luis"],
  ["<lastName>O&apos;Brien</lastName>", "O'Brien"],
  ['log {"firstName":"Jos\\u00e9"}', "José"],
])("a value from %s loses its escapes where its token stands alone", (text, value) => {
  const masker = new ConfigMasker();
  const masked = masker.mask(text);
  const [token] = masked.match(/<[A-Z]+_1>/);
  expect(masker.restore([masked, { to: token }, `Hi ${token}`])).toEqual([text, { to: value }, `Hi ${value}`]);
});

test("an object with very many names is read once", () => {
  const names = Object.fromEntries(Array.from({ length: 40_000 }, (_, index) => [`name${index}`, "x"]));
  expect(new ConfigMasker().mask(names)).toEqual(names);
});

test.each(["{{secret:SHOP_PASSWORD}}", "password: ${password}", "  password: secret", '"token": "{{secret:TOKEN}}"'])(
  "leaves the placeholder in %s alone",
  (text) => {
    expect(new ConfigMasker().mask(text)).toBe(text);
  },
);
