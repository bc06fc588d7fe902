import { expect, test } from "vitest";
import { parseScene } from "../../test/scenes.ts";
import { recordsShownIn } from "./records.ts";

const PEOPLE = `table(row(columnheader"Name" columnheader"City") row(cell"Ann" cell"Oslo") row(cell"Bob" cell"Rome"))`;

test.each([
  ["a table's rows, by their columns", PEOPLE, "Bob", [{ Name: "Bob", City: "Rome" }]],
  ["nothing that the reply does not show", PEOPLE, "Name", []],
  [
    "a row with a header of its own",
    `table(row(rowheader"Phone" cell"555 0100"))`,
    "555 0100",
    [{ Phone: "555 0100" }],
  ],
  ["fields, under their form's name", `form"Owner"(textbox"Name *"="Ann")`, "Ann", [{ Owner: { Name: "Ann" } }]],
  ["a term and its definition", `term"Name" definition"Ann"`, "Ann", [{ Name: "Ann" }]],
  ["the text after a colon", `"Name:" "Ann" "Welcome" "back"`, "Ann", [{ Name: "Ann" }]],
  ["no value so short that any reply has it", `"Age:" "42"`, "42", []],
])("records hold %s", (_, tree, reply, records) => {
  expect(recordsShownIn(reply, parseScene(tree))).toEqual(records);
});
