import { expect, test } from "vitest";
import { parseScene } from "../../test/scenes.ts";
import { Scene } from "./scene.ts";

test.each([
  [`heading"Cart" textbox"Code"="X1"`, "Cart\nCode: X1"],
  [`table(row(cell"Ann" cell("Admin" "since May")) row(cell"Bob" cell))`, "Ann | Admin since May\nBob | "],
  [`"an error here"(mark"error")`, "an error here"],
])("the text of %s", (tree, text) => {
  expect(parseScene(tree).readText()).toBe(text);
});

test("a role or a state that is not one word is not shown", () => {
  const [node] = new Scene({ elements: [{ id: "1", role: 'button "Pay" [r1]', states: ["checked", "a\nb"] }] }).nodes;
  expect([node.role, node.states]).toEqual(["generic", ["checked"]]);
});

test("unread content concerns the whole scene, and only the nodes that hold it", () => {
  const scene = parseScene(`main#outer(list[partial]) form#other`, { unread: "cut" });
  expect([undefined, "outer", "other"].map((id) => scene.unreadIn(scene.get(id)))).toEqual(["cut", "cut", undefined]);
});
