import { expect, test } from "vitest";
import { parseScene } from "../../test/scenes.ts";
import { createBaseline, changesBetween } from "./changes.ts";
import { Refs } from "./refs.ts";

/** The changes that lead to the last of some scenes, for a reader who was shown each earlier one. */
function listChanges(...scenes) {
  const refs = new Refs();
  let baseline;
  for (const scene of scenes.slice(0, -1)) {
    for (const node of scene.nodes) refs.of(node, scene);
    baseline = createBaseline(scene, refs, baseline);
  }
  return changesBetween(baseline, createBaseline(scenes.at(-1), refs))?.map(({ sign, line }) => `${sign} ${line.text}`);
}

const page = (tree) => parseScene(`heading#title"Shop" link#home"Home" link#help"Help" ${tree}`);
const row = (id, text = id) => `listitem#${id}("${text}" button"Delete")`;

test.each([
  ["nothing", `button#a"Save"`, `button#a"Save"`, []],
  ["only the focus", `button#a"Save"`, `button#a"Save"[focused]`, []],
  ["a new element", ``, `alert#a"Saved"`, ['+ alert "Saved"']],
  ["a state", `checkbox#a"Milk"`, `checkbox#a"Milk"[checked]`, ['~ checkbox "Milk" checked']],
  ["an element that was made anew, and needs a new ref", `button#a"Save"`, `button#b"Save"`, ['~ button "Save"']],
  [
    "a nameless container that was made anew",
    `generic#a[clickable](link#x"X" link#y"Y")`,
    `generic#b[clickable](link#x"X" link#y"Y")`,
    [],
  ],
  [
    "another container, beside one that reads as its wrapper does",
    `generic#outer(generic#pick[clickable]("Add" combobox#c) list)`,
    `generic#outer(generic#pick[clickable]("Add" combobox#c) list) generic#new("Saved" "now")`,
    ['+ text "Saved"', '+ text "now"'],
  ],
  [
    "a removed row, without its content",
    `list(${row("Ann")} ${row("Bob")})`,
    `list(${row("Bob")})`,
    ['- listitem "Ann"'],
  ],
  [
    "a row element that shows another record",
    `list(${row("a", "Ann")})`,
    `list(${row("a", "Bob")})`,
    ['- listitem "Ann"', '+ listitem "Bob"', '+ button "Delete"'],
  ],
])("changes: %s", (_, before, after, changes) => {
  expect(listChanges(page(before), page(after))).toEqual(changes);
});

test("another document, or one in which most is new, has no list of changes", () => {
  expect(listChanges(parseScene(`"A"`, { page: "1" }), parseScene(`"A"`, { page: "2" }))).toBeUndefined();
  expect(listChanges(parseScene(`link#a"A" link#b"B"`), parseScene(`link#c"C" link#d"D"`))).toBeUndefined();
});

test("when a modal closes, the page is compared with what it was before the modal", () => {
  const modal = parseScene(`dialog#sure"Sure?"[modal](button"Yes")`);
  expect(listChanges(page(""), modal, page(`alert#a"Done"`))).toEqual(['- dialog "Sure?" modal', '+ alert "Done"']);
});
