import { expect, test } from "vitest";
import { parseScene } from "../../test/scenes.ts";
import { listSources } from "./sources.ts";

const HEADER = `row(columnheader"Name" columnheader"City")`;

test.each([
  ["a table's rows, by their columns", `table(${HEADER} row(cell"Bob" cell"Rome"))`, { Name: "Bob", City: "Rome" }],
  [
    "rows by the header under a title",
    `table(row(columnheader"Staff") ${HEADER} row(cell"Bob" cell"Rome"))`,
    { Name: "Bob", City: "Rome" },
  ],
  [
    "both columns of one name",
    `table(row(columnheader"PIN" columnheader"PIN") row(cell"1" cell"2"))`,
    { PIN: "1", "PIN ": "2" },
  ],
  [
    "a cell without the button that every row has",
    `table(${HEADER} row(cell("Bob" button"Edit")) row(cell("Ann" button"Edit")))`,
    { Name: "Bob" },
  ],
  ["a row with a header of its own", `table(row(rowheader"Phone" cell"555 0100"))`, { Phone: "555 0100" }],
  ["fields, under their form's name", `form"Owner"(textbox"Name *"="Ann")`, { Owner: { Name: "Ann" } }],
  ["a term and its definition", `term"Name" definition"Ann"`, { Name: "Ann" }],
  ["the text after a colon, however short", `"Age:" "42" "Welcome" "back"`, { Age: "42" }],
  ["lines that could be one table", `"Users" "id,pin" "1,42" "The end"`, "id,pin\n1,42"],
  [
    "a reply's JSON",
    `response"200"(list"users"(listitem(field"pin"="42" list"tags"(listitem"a"))))`,
    { users: [{ pin: "42", tags: ["a"] }] },
  ],
])("sources hold %s", (_, tree, source) => {
  expect(listSources(parseScene(tree))).toContainEqual(source);
});
