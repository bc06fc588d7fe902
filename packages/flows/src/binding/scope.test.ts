import { Scene } from "@yamkit/surface/scene";
import { expect, test } from "vitest";
import { inScope } from "./scope.ts";

let count = 0;
const node = (role, name, more = {}) => ({ id: `n${count++}`, role, name, ...more });
const text = (name) => node("text", name);
const heading = (name) => node("heading", name);
const button = (id, name = "Edit") => node("button", name, { id });
const row = (...children) => node("listitem", undefined, { children });
const card = (...children) => node("generic", undefined, { children, attributes: { tag: "div", class: "card" } });
const lines = (length) => Array.from({ length }, () => text("line"));

const PEOPLE = [
  row(text("Ann"), text("Admin"), button("a")),
  row(text("Ann Lee"), text("Guest"), button("b")),
  row(text("Bob Ray"), text("Guest"), button("c")),
];
const PLANS = [card(text("Free"), card(text("Monthly"), button("a", "Start"))), card(text("Pro"), button("b", "Buy"))];

test.each([
  ["no text leaves all", PEOPLE, {}, ["a", "b", "c"]],
  ["a text is compared whole, in any case", PEOPLE, { within: "ANN" }, ["a"]],
  ["all of several texts must show", PEOPLE, { within: ["Guest", "Bob Ray"] }, ["c"]],
  ["some words are not enough", PEOPLE, { within: "Bob" }, []],
  ["some words are enough if that is asked for", PEOPLE, { within: "Bob", withinIsPartial: true }, ["c"]],
  ["a whole text beats some words", PEOPLE, { within: "Ann", withinIsPartial: true }, ["a"]],
  ["a piece of a word is never enough", PEOPLE, { within: "Bo", withinIsPartial: true }, []],
  ["an empty text is in no row", PEOPLE, { within: "", withinIsPartial: true }, []],
  ["a field's value counts", [row(node("textbox", "", { value: "Milk" }), button("a"))], { within: "Milk" }, ["a"]],
  [
    "a named group further out counts",
    [node("region", "Staff", { children: PEOPLE.slice(0, 1) }), PEOPLE[2]],
    { within: "Staff" },
    ["a"],
  ],
  [
    "a button with no lookalike is in the card that has a counterpart",
    [card(text("Free"), button("a", "Start")), PLANS[1]],
    { within: "Pro" },
    ["b"],
  ],
  ["the card counts beyond the button's footer", PLANS, { within: "Free" }, ["a"]],
  [
    "the only card is known by its heading",
    [card(card(text("Sale"), button("a")), heading("Lamp"))],
    { within: "Lamp" },
    ["a"],
  ],
  [
    "a section of more than 30 nodes is no card",
    [card(card(text("Sale"), button("a")), heading("Lamp"), ...lines(26))],
    { within: "Lamp" },
    [],
  ],
  [
    "a section of 30 nodes is a card",
    [card(card(text("Sale"), button("a")), heading("Lamp"), ...lines(25))],
    { within: "Lamp" },
    ["a"],
  ],
  [
    "a card that has lost its button does not get the next one's",
    [card(heading("Ann"), button("a")), card(heading("Bob"))],
    { within: "Bob" },
    [],
  ],
])("%s", (_, elements, scope, ids) => {
  const scene = new Scene({ elements });
  const buttons = scene.nodes.filter(({ role }) => role === "button");
  expect(inScope(buttons, scope, scene).map(({ id }) => id)).toEqual(ids);
});
