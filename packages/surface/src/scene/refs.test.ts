import { afterEach, expect, test, vi } from "vitest";
import { parseScene } from "../../test/scenes.ts";
import { Refs } from "./refs.ts";

afterEach(() => vi.useRealTimers());

/** Shows the node `it` as r1. Gives the refs, and a function that says what r1 stands for in another tree. */
function show(tree) {
  const refs = new Refs();
  const scene = parseScene(tree);
  refs.of(scene.get("it"), scene);
  function resolve(later, options) {
    try {
      return refs.resolve("r1", parseScene(later), options).id;
    } catch (error) {
      return error.code;
    }
  }
  return { refs, scene, resolve };
}

const row = (button, ...texts) =>
  `listitem#row-${button}(${texts.map((text) => `"${text}"`).join(" ")} button#${button}"Delete")`;
const list = (...rows) => `list#list(${rows.join(" ")})`;
const ANN_AND_BOB = list(row("it", "Ann"), row("b", "Bob"));
const STALE = "STALE_REFERENCE";

test.each([
  ["its row moves", ANN_AND_BOB, list(row("b", "Bob"), row("it", "Ann")), "it"],
  ["the other row goes", ANN_AND_BOB, list(row("it", "Ann")), "it"],
  ["its row gains a badge", ANN_AND_BOB, list(row("it", "Ann", "New"), row("b", "Bob")), "it"],
  ["its list is drawn anew", ANN_AND_BOB, list(row("x", "Bob"), row("y", "Ann")), "y"],
  ["its row goes", ANN_AND_BOB, list(row("b", "Bob")), STALE],
  ["its element shows the next row", ANN_AND_BOB, list(row("it", "Bob")), STALE],
  ["another list has such a row", ANN_AND_BOB, `list#other(${row("x", "Ann")})`, STALE],
  [
    "its row becomes what another was",
    list(row("it", "Ann"), row("b", "Ann", "Admin")),
    list(row("it", "Ann", "Admin")),
    STALE,
  ],
  ["one of two equal rows goes", list(row("it", "Ann"), row("b", "Ann")), list(row("it", "Ann")), STALE],
  [
    "it has a twin in its row, and another row comes",
    list(`listitem#a("Ann" button#it button#b)`),
    list(`listitem#a("Ann" button#it button#b)`, `listitem("Bob" button button)`),
    "it",
  ],
  [
    "two equal rows move up through their elements",
    list(row("a", "Bob"), row("it", "Ann"), row("c", "Ann")),
    list(row("a", "Ann"), row("it", "Ann")),
    STALE,
  ],
  ["an age is counted up", list(row("it", "Ann", "just now")), list(row("it", "Ann", "1 min ago")), "it"],
  ["a timestamp jumps", list(row("it", "Ann", "10:00:00")), list(row("it", "Ann", "11:30:00")), STALE],
  ["it is renamed", `button#it"Follow"`, `button#it"Unfollow"`, STALE],
  [
    "its dialog asks about another",
    `dialog"Delete Ann?"(button#it"Yes")`,
    `dialog"Delete Bob?"(button#it"Yes")`,
    STALE,
  ],
  ["its form is another's", `form"Ann"(link#it"Remove")`, `form"Bob"(link#it"Remove")`, STALE],
  ["its icon changes", `button#it[icon=play]`, `button#it[icon=pause]`, STALE],
  ["text beside a lone button changes", `"Hello" button#it"Save"`, `"Goodbye" button#it"Save"`, "it"],
  [
    "its pane shows another record",
    `generic(heading"Ann" button#it"Pay")`,
    `generic(heading"Bob" button#it"Pay")`,
    STALE,
  ],
  ["a modal hides it", `button#it"Save"`, `dialog"Sure?"[modal]`, "NOT_ACTIONABLE"],
])("a ref, when %s", (_, before, after, outcome) => {
  expect(show(before).resolve(after)).toBe(outcome);
});

test("a clock in a row may run as far as time has", () => {
  vi.useFakeTimers();
  const { resolve } = show(list(row("it", "Job", "0:00:10")));
  vi.advanceTimersByTime(60_000);
  expect(["0:01:10", "0:05:00"].map((time) => resolve(list(row("it", "Job", time))))).toEqual(["it", STALE]);
});

test("text that has changed can still be read, but a control that has changed cannot", () => {
  expect(show(`status#it"Saving"`).resolve(`status#it"Saved"`, { isRead: true })).toBe("it");
  expect(show(`button#it"Start"`).resolve(`button#it"Stop"`, { isRead: true })).toBe(STALE);
});

test("a row stays the same when the session edits its field, but not when the page does", () => {
  const tree = (value) => `listitem(textbox#field="${value}" button#it"Save")`;
  const { refs, scene, resolve } = show(tree("Milk"));
  expect(resolve(tree("Eggs"))).toBe(STALE);
  refs.noteEdit(scene.get("field"), "Eggs");
  expect(resolve(tree("Eggs"))).toBe("it");
});

test("a node keeps its ref for as long as that holds", () => {
  const { refs, scene } = show(ANN_AND_BOB);
  const later = parseScene(list(row("it", "Bob")));
  expect([refs.of(scene.get("it"), scene), refs.getStatus(scene.get("b"), scene)]).toEqual(["r1", ""]);
  expect([refs.getStatus(later.get("it"), later), refs.of(later.get("it"), later)]).toEqual(["stale", "r2"]);
});

test("a stale ref says what it was, and where the same is now", () => {
  const { refs } = show(ANN_AND_BOB);
  const swapped = parseScene(list(row("it", "Bob"), row("b", "Ann")));
  expect(() => refs.resolve("[r1]", swapped)).toThrow(
    /^r1 was button "Delete" in "Ann"\. That element is now button "Delete" \[r2\] in "Bob"\..* The same is now at \[r3\]\./,
  );
  expect(refs.resolve("r3", swapped).id).toBe("b");
  expect([swapped, parseScene(list(row("it", "Bob")))].map((scene) => refs.isGone("r1", scene))).toEqual([false, true]);
});

test("a ref that was never shown is refused", () => {
  expect(() => new Refs().resolve("r9", parseScene(""))).toThrow('"r9" is no ref of this session');
});
