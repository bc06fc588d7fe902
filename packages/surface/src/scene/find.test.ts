import { expect, test } from "vitest";
import { formatLines, parseScene } from "../../test/scenes.ts";
import { linesWithin, findMatchingLines, normalizeText, withSurroundings } from "./find.ts";

const PAGE = parseScene(`
  main(
    heading#title"Team"
    list#team(
      listitem#ann(text#role"Ann Lee" "Admin" button#delete-ann"Delete")
      listitem#bob("Bob Ray" "Guest" button#delete-bob"Delete"))
    text#total"Total:" "2 people"
    textbox#note"Note"="call back")`);

test.each([
  ["  Two\n\twords ", "two words"],
  ["Ｆｕｌｌ\u00a0width", "full width"],
  ["Cafe\u0301", "caf\u00e9"],
])("%j is compared as %j", (text, normal) => {
  expect(normalizeText(text)).toBe(normal);
});

test.each([
  ["DELETE", ["delete-ann", "delete-bob"]],
  ["call back", ["note"]],
  ["textbox", ["note"]],
  ["lee ann", ["ann", "delete-ann"]],
  ["delete bob", ["delete-bob"]],
  ["delete cy", []],
])("%j matches %j", (query, ids) => {
  expect(findMatchingLines(query, linesWithin(undefined, PAGE), PAGE).map(({ node }) => node.id)).toEqual(ids);
});

test.each([
  ["bob", ['listitem "Bob Ray | Guest" *', '  button "Delete" *']],
  ["role", ['text "Ann Lee"']],
])("the lines within %s", (id, lines) => {
  const found = linesWithin(PAGE.get(id), PAGE);
  expect(formatLines(found.map((line) => ({ ...line, depth: line.depth - found[0].depth })))).toEqual(lines);
});

test.each([
  [
    "a match comes with what is around and inside it, and folded text gets a ref",
    PAGE,
    "guest",
    ["main *", "  list *", '    listitem "Bob Ray | Guest" *', '      text "Guest" *', '      button "Delete" *'],
  ],
  ["a label comes with the text after it", PAGE, "total", ["main *", '  text "Total:" *', '  text "2 people" *']],
  [
    "a control in a row with no text comes with the rest of the row",
    parseScene(`listitem(link"Ann" button"Edit") listitem(link"Bob" button"Open")`),
    "edit",
    ["listitem *", '  link "Ann" *', '  button "Edit" *'],
  ],
  [
    "a large match comes without its content",
    parseScene(`form"Survey"(${'checkbox"Yes" '.repeat(40)})`),
    "survey",
    ['form "Survey" *'],
  ],
])("%s", (_, scene, query, shown) => {
  const lines = linesWithin(undefined, scene);
  expect(formatLines(withSurroundings(findMatchingLines(query, lines, scene), query, lines))).toEqual(shown);
});
