import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { markHidden } from "../../test/marked.ts";
import { ConfigMasker } from "../index.ts";

describe("a table's personal columns are hidden", () => {
  test.each([
    ["under a byte order mark and sep=", "\ufeffsep=;\r\nfirst_name;total\r\n«zorv»;1,50\r\n"],
    ["with old Mac line ends", "id,first_name\r1,«zorv»\r2,«blarn»\r"],
    ["with an empty line after each row", "id,first_name\r\r\n1,«zorv»\r\r\n2,«blarn»\r\r\n"],
    ["under padded titles", `${"Report,,\n".repeat(30)}id,first_name,total\n1,«zorv»,3\n`],
    ["with spaces after its commas", "id, first_name, total\n1, «zorv», 3\n"],
    ["with a line break in its header", 'id,"first\nname",total\n1,«zorv»,3\n'],
    ["with quotes and a line break in a cell", 'note,password\n"a ""b""\nc","«x,""y»"\nd,«zz9»\n'],
    ["between two stray quotes", 'id,password,note\n1,«aa1»,"5 inch\n2,«bb2»,ok\n3,«cc3»,nail 3"\n'],
    ["after a note that breaks its row", "id,password,note\n1,«aa1»,first\nsecond line\n2,«bb2»,ok\n"],
    ["in a row that a comma has pushed right", "id,note,password\n1,red,«green»,«aa1»\n"],
    ["after a short row that reads as a header", "id,password,note\nemail,«phone»\n2,«bb2»,ok\n"],
    ["when its header comes again", "id,first_name\n1,«zorv»\nid,first_name\n2,«blarn»\n"],
    ["in a second table", "id,first_name\n1,«zorv»\n\nsku,total,password\n7,3,«aa1»\n"],
    ["in Markdown, with prose after it", "| id | **First name** |\n|--|--|\n| 1 | «zorv» |\n\nPick a | b, or c.\n"],
    ["as psql draws it", " id | first_name \n----+------------\n  1 | «zorv»\n(1 row)\n"],
    ["in a box", "┌────┬──────────┐\n│ id │ password │\n├────┼──────────┤\n│ 1  │ «aa1»      │\n└────┴──────────┘\n"],
    ["in aligned columns", "ID   ROLE    PASSWORD\n1    admin   «aa1»\n"],
    ["when it runs downwards", "First name,«Zorv»\nPassword,«aa1!»\nTotal,3\n"],
    ["in an aligned form", "Last name:  «zorv»\nPlan:       gold\n"],
    [
      "in HTML without closing tags",
      "<table><thead><tr><th>Id<th><a href=x>Password</a><tbody><tr><td>1<td><b>«aa1»</b></table>",
    ],
    [
      "after a cell that spans two",
      '<table><tr><th>A</th><th>B</th><th>Password</th></tr><tr><td colspan="2">x</td><td>«aa1»</td></tr></table>',
    ],
    [
      "in HTML that runs downwards",
      "<table><tr><th>Plan</th><td>gold</td></tr><tr><th>Password</th><td>«aa1»</td></tr></table>",
    ],
    ["in rows under a title", '[["Staff"],[],["id","first_name"],[1,"«zorv»"]]'],
    ["in rows whose columns are objects", '{"cols":[{"name":"id"},{"name":"password"}],"rows":[[1,"«aa1»"]]}'],
    ["in pairs", '[["Accept","text/html"],["X-Api-Key","«aa1bb2»"]]'],
    ["in JSON in a cell", 'id,email,meta\n1,«a@b.co»,"{""first_name"":""«zorv»""}"\n'],
    ["in a string of a log line", 'INFO {"file":"id,password\\n1,«aa1»\\n"} done'],
  ])("%s", (_where, marked) => expect(markHidden(marked)).toBe(marked));
});

test.each([
  "Send your name, email, and password to us\nand wait for a reply, which may take days.\n",
  "function signIn(user, password) {\n  return check(user, hash);\n}\n",
  "sku,product,price\nA1,Blue Mug,3\n",
])("%j has no personal column", (text) => expect(markHidden(text)).toBe(text));

test("a password column is hidden whatever the other cells hold", () => {
  const odd = fc.constantFrom(
    "",
    "x",
    "@timestamp",
    "2024",
    "a: b",
    "a=b",
    "<b>",
    "{x}",
    "5 in",
    "é 中",
    "a".repeat(99),
  );
  const cells = fc.array(odd, { maxLength: 2 });
  const titles = fc.array(fc.constantFrom("Report", "", "# by day, by week", "a;b"), { maxLength: 8 });
  const delimiter = fc.constantFrom(",", ";", "\t", "|");
  const property = fc.property(
    titles,
    cells,
    delimiter,
    fc.constantFrom("\n", "\r\n"),
    (above, other, between, end) => {
      const rows = [
        ["id", "password", "note", ...other],
        ["1", "hunter2Zebra", "hi", ...other],
      ];
      const text = [...above, ...rows.map((row) => row.join(between))].join(end);
      expect(new ConfigMasker().mask(text)).not.toContain("hunter2Zebra");
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
