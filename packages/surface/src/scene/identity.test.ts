import { expect, test } from "vitest";
import { parseScene } from "../../test/scenes.ts";
import { getRowLabel, getIdentity, listRowTexts } from "./identity.ts";

test.each([
  ["a table's row", `row#g(cell"Ann" cell(button#it"Edit")) row(cell"Bob" cell(button"Edit"))`, "g", "Ann"],
  ["the only row", `list(listitem#g("Ann" button#it"Edit"))`, "g", "Ann"],
  ["a row, by its field", `listitem#g(textbox="Milk" button#it"Edit")`, "g", "Milk"],
  ["a row, without its password", `listitem#g("Ann" textbox="hunter2"[secret] button#it"Edit")`, "g", "Ann"],
  [
    "a row, by its own link and not by the buttons that all rows have",
    `listitem#g(link"Ann" button"Open" button#it"Edit") listitem(link"Bob" button"Open" button"Edit")`,
    "g",
    "Ann",
  ],
  [
    "a row, without the rows inside it",
    `listitem#g("Fruit" button#it"Edit" list(listitem("Apple" button"Edit")))`,
    "g",
    "Fruit",
  ],
  [
    "a whole card, and not its footer",
    `generic#g(heading"Lamp" generic("In stock" button#it"Buy")) generic(heading"Chair" generic("In stock" button"Buy"))`,
    "g",
    "Lamp | In stock",
  ],
  [
    "the card around a row that reads as the next card's does",
    `generic#g(heading"Lamp" list(listitem("Share" button#it"Go"))) generic(heading"Chair" list(listitem("Share" button"Go")))`,
    "g",
    "Lamp | Share",
  ],
  ["a chip in a row", `listitem("Ann" generic#g("red" button#it[icon=x]) generic("blue" button[icon=x]))`, "g", "red"],
  [
    "a card with two wordless buttons side by side",
    `generic#g("Lamp" generic(button#it[icon=pen] button[icon=bin])) generic("Chair" generic(button[icon=pen] button[icon=bin]))`,
    "g",
    "Lamp",
  ],
  ["a flat series, by the text before", `"Ann" button"Edit" "Bob" button#it"Edit" "Cy" button"Edit"`, undefined, "Bob"],
  ["nothing, for a lone button", `"Welcome" button#it"Start"`, undefined, ""],
  ["nothing, for a list", `list#it(listitem("Ann")) list(listitem("Bob"))`, undefined, ""],
])("a node is placed by %s", (_, tree, group, label) => {
  const scene = parseScene(tree);
  const node = scene.get("it");
  expect([getIdentity(node, scene).group?.id, getRowLabel(node, scene)]).toEqual([group, label]);
});

test.each([
  ["a dialog's name", `dialog"Delete Ann?"(generic("Sure?" link#it"Yes"))`, ["Delete Ann?"]],
  ["an unnamed dialog's first text", `dialog("Delete Ann?" generic("Sure?" link#it"Yes"))`, ["Delete Ann?"]],
  ["a named form", `form"Billing"(listitem("Card" button#it"Edit"))`, ["Billing"]],
  ["an outer row's title", `listitem("Fruit" list(listitem("Apple" button#it"Edit")))`, ["Fruit"]],
  ["the heading of a lone button's pane", `generic(heading"Invoice 17" "Due" button#it"Pay")`, ["Invoice 17"]],
  ["the first text of a small card, without its numbers", `generic("3 unread" button#it"Clear")`, ["0 unread"]],
  ["no plain text of a large pane", `generic(${'"line" '.repeat(8)} button#it"Clear")`, []],
  ["no heading of the page", `generic[tag=body](heading"Shop" button#it"Pay")`, []],
])("further out, a node is known by %s", (_, tree, texts) => {
  const scene = parseScene(tree);
  expect(getIdentity(scene.get("it"), scene).outer.map(({ text }) => text)).toEqual(texts);
});

test("a row of more than 80 nodes is a region of the page", () => {
  const scene = parseScene(`article#page(${'"line" '.repeat(80)} generic#g("Ann" link#it"Edit"))`);
  expect(getIdentity(scene.get("it"), scene)).toMatchObject({ group: { id: "g" }, dependsOnRow: false });
});

test("a chip's button is known by its chip, though it has a name", () => {
  const scene = parseScene(`listitem("Ann" generic("red" button#red"Remove") generic("blue" button#blue"Remove"))`);
  expect(getRowLabel(scene.get("blue"), scene)).toBe("blue");
  expect(listRowTexts(scene.get("blue"), scene)).toContain("Ann");
});
