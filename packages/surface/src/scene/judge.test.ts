import { expect, test } from "vitest";
import { parseScene } from "../../test/scenes.ts";
import { findConditionFault, judge } from "./judge.ts";

const TREE = `
  heading#title"Your  cart"
  table#items(row(columnheader"Item") row(cell"Lamp") row(cell"Lamp shade"))
  toolbar#tools(button#pay"Pay"[disabled] button#bold"Bold"[pressed] checkbox#gift"Gift")
  textbox#note"Note"="ring twice"
  textbox#code"Code"="X17"[readonly]
  combobox#size"Size"="Small"(options"Small | Large")`;
const VIEW = { title: "Cart - Shop", url: "https://shop.test/cart", status: 200 };

function check(condition, id, { view = VIEW, tree = TREE, ...background } = {}) {
  const scene = parseScene(tree, view);
  return judge(condition, scene, scene.get(id), background);
}

test.each([
  [{ that: "visible" }, "pay", true, 'button "Pay" is visible'],
  [{ that: "visible", find: "sofa" }, undefined, false, "0 lines match"],
  [{ that: "enabled" }, "pay", false, 'button "Pay" is not enabled'],
  [{ that: "checked" }, "bold", true, 'button "Bold" is checked'],
  [{ that: "checked" }, "gift", false, 'checkbox "Gift" is not checked'],
  [{ that: "text", expected: "Your cart" }, "title", true, 'the text is "Your  cart"'],
  [{ that: "text", expected: "your cart" }, "title", false, 'the text is "Your  cart"'],
  [{ that: "value", expected: "ring twice" }, "note", true, 'the value is "ring twice"'],
  [{ that: "value", expected: "ring" }, "note", false, 'the value is "ring twice"'],
  [{ that: "count", expected: 2 }, "items", true, "the count is 2"],
  [{ that: "count", expected: "3" }, "tools", true, "the count is 3"],
  [{ that: "count", find: "lamp", expected: 1 }, undefined, false, "the count is 2"],
  [{ that: "title", expected: "Cart" }, undefined, true, 'the title is "Cart - Shop"'],
  [{ that: "url", expected: "/pay" }, undefined, false, 'the URL is "https://shop.test/cart"'],
  [{ that: "status", expected: 200 }, undefined, true, "the status is 200"],
  [{ that: "exit" }, undefined, false, "the program is still running"],
])("%j of %s is %s", (condition, id, holds, seen) => {
  expect(check(condition, id)).toMatchObject({ holds, seen });
});

test.each([
  [undefined, true],
  [3, true],
  [0, false],
])("for a program that ended with 3, exit %s is %s", (expected, holds) => {
  expect(check({ that: "exit", expected }, undefined, { view: { exitCode: 3 } }).holds).toBe(holds);
});

test.each([
  ["what is typed in a field is a draft", "ring twice", undefined, [], false, true],
  ["so is a choice that a list only offers", "Large", undefined, [], false, true],
  ["the field that is asked about counts", "ring twice", "note", [], true, false],
  ["a field's name counts", "Note", undefined, [], true, false],
  ["a read-only field shows the target's own value", "X17", undefined, [], true, false],
  ["but not if the session had edited it", "X17", undefined, ["code"], false, true],
  ["text that is nowhere is no draft", "Sofa", undefined, [], false, false],
])("drafts: %s", (_, expected, id, edited, holds, isOnlyInDraft) => {
  expect(check({ that: "text", expected }, id, { edited: new Set(edited) })).toMatchObject({ holds, isOnlyInDraft });
});

test.each([
  [{ that: "text", expected: "Lamp" }, undefined, undefined],
  [{ that: "text", expected: "Sofa" }, undefined, "cut"],
  [{ that: "text", expected: "Sofa" }, "whole", undefined],
  [{ that: "visible", find: "Sofa" }, undefined, "cut"],
  [{ that: "count", expected: 2 }, "list", "cut"],
  [{ that: "count", expected: 1 }, "list", undefined],
  [{ that: "value", expected: "abcdef" }, "field", "cut"],
  [{ that: "value", expected: "xyz" }, "field", undefined],
])("with content unread, the doubt about %j of %s is %s", (condition, id, doubt) => {
  const tree = `list#list[partial](listitem("Lamp") listitem("Chair")) heading#whole"Shop" textbox#field="abc"[partial]`;
  expect(check(condition, id, { tree, view: { unread: "cut" } }).doubt).toBe(doubt);
});

test("scrollback counts as text, but is not visible", () => {
  const terminal = { tree: `"ok 3"`, text: "ok 1\nok 2\nok 3" };
  expect(check({ that: "text", expected: "ok 1" }, undefined, terminal).holds).toBe(true);
  expect(check({ that: "count", find: "ok", expected: 3 }, undefined, terminal).holds).toBe(true);
  expect(check({ that: "visible", find: "ok 1" }, undefined, terminal).holds).toBe(false);
});

test.each([
  [{ that: "text", find: "a", expected: "a" }, true, "find goes only with visible and count"],
  [{ that: "visible" }, false, "visible needs an element"],
  [{ that: "visible", find: "a" }, false, undefined],
  [{ that: "count", expected: 1.5 }, true, "count needs a whole number as expected"],
  [{ that: "checked", expected: false }, true, "checked takes no expected; for the opposite, use not"],
  [{ that: "checked", expected: true }, true, undefined],
  [{ that: "text", expected: " " }, false, "text needs expected"],
  [{ that: "value", expected: "" }, true, undefined],
  [{ that: "status" }, false, "status needs expected"],
  [{ that: "exit" }, false, undefined],
])("the fault of %j, with an element %s, is %s", (condition, hasElement, fault) => {
  expect(findConditionFault(condition, hasElement)).toBe(fault);
});
