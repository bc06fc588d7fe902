import { expect, test } from "vitest";
import { formatLines, parseScene } from "../../test/scenes.ts";
import { getOutline } from "./outline.ts";

const outline = (tree) => formatLines(getOutline(parseScene(tree)));

test.each([
  [
    "a line has a role, a name, a value and states, but not the focus",
    `textbox"Email"="a@b.c"[required focused]`,
    ['textbox "Email": "a@b.c" required *'],
  ],
  ["plain text has no ref", `"Hello" heading"Title"`, ['text "Hello"', 'heading "Title" *']],
  ["a bare container has no line", `generic(generic("Hello" button"Go"))`, ['text "Hello"', 'button "Go" *']],
  ["a container with a state has a line", `generic[clickable]("Lamp" "$40")`, ['group "Lamp | $40" clickable *']],
  [
    "a container that tells lookalikes apart has a line",
    `generic("Lamp" button"Buy") generic("Chair" button"Buy")`,
    ['group "Lamp" *', '  button "Buy" *', 'group "Chair" *', '  button "Buy" *'],
  ],
  [
    "a list item around one control has no line",
    `list(listitem(link"Home") listitem(link"Help"))`,
    ["list *", '  link "Home" *', '  link "Help" *'],
  ],
  [
    "a table's row is one line, with its controls below",
    `table(row(cell"Ann" cell cell"Admin" cell(button"Edit")))`,
    ["table *", '  row "Ann |  | Admin" *', '    button "Edit" *'],
  ],
  [
    "a cell with only a link lends the row that link's name",
    `row(cell(link"Ann") cell"Admin")`,
    ['row "Ann | Admin" *', '  link "Ann" *'],
  ],
  ["an unnamed element with only text shows it as its name", `alert("Saved" "2 files")`, ['alert "Saved | 2 files" *']],
  ["a named element keeps its text below", `dialog"Note"("Saved")`, ['dialog "Note" *', '  text "Saved"']],
  [
    "labels stay between their controls",
    `generic[clickable]("Assignee" button"Edit" "Labels" link"Add")`,
    ["group clickable *", '  text "Assignee"', '  button "Edit" *', '  text "Labels"', '  link "Add" *'],
  ],
  [
    "a board's column has a line, with its title",
    `generic(generic("0" "To Do") clickable) generic(generic("1" "Done") generic(link"Crash" "by Ann"))`,
    ['group "0 | To Do" *', "  clickable *", 'group "1 | Done" *', '  link "Crash" *', '  text "by Ann"'],
  ],
  [
    "each day of a grid's week has a ref",
    `row(gridcell gridcell gridcell gridcell gridcell gridcell"1" gridcell"2")`,
    ['row " |  |  |  |  | 1 | 2" *', '  gridcell "1" *', '  gridcell "2" *'],
  ],
  [
    "a row with rows inside is not folded",
    `listitem("Fruit" list(listitem("Apple")))`,
    ["listitem *", '  text "Fruit"', "  list *", '    listitem "Apple" *'],
  ],
])("%s", (_, tree, lines) => {
  expect(outline(tree)).toEqual(lines);
});

test("a row with much text is not folded", () => {
  const text = "a".repeat(401);
  expect(outline(`listitem("${text}")`)).toEqual(["listitem *", `  text "${text}"`]);
});

test("a long text is cut, and gets a ref to read it by", () => {
  expect(outline(`"${"a".repeat(1200)}"`)).toEqual([
    `text "${"a".repeat(1000)}…" (about 200 more characters: surface_read) *`,
  ]);
});
