import { wholeWords } from "@yamkit/core/internal";
import {
  ancestorsOf,
  contains,
  identityOf,
  isControl,
  isRow,
  labelsOf,
  type Part,
  plainly,
  type Scene,
} from "@yamkit/surface/scene";
import type { Binding } from "./binding.ts";

const MOST_PARTS_IN_A_CARD = 30;

const isSmall = ({ index, end }: Part) => end - index <= MOST_PARTS_IN_A_CARD;
const isOfAKind = (a: Part, b: Part) => a.role === b.role && a.attributes.tag === b.attributes.tag;
const isBuiltAlike = (a: Part, b: Part) => isOfAKind(a, b) && a.attributes.class === b.attributes.class;

/** The texts that place a part: its row's, then those of the groups further out, and last the values of its row's other fields. */
export function contextOf(part: Part, scene: Scene): string[] {
  const { own, outer, isBinding } = identityOf(part, scene);
  const isInRow = (other: Part | undefined) => other !== undefined && [other, ...ancestorsOf(other)].some(isRow);
  const pieces = (isBinding ? labelsOf(part, scene) : own.filter(({ id }) => !isInRow(scene.get(id)))).filter(
    ({ id }) => (id === part.id ? isRow(part) : !isAnotherCards(scene.get(id) ?? part, part, scene)),
  );
  const texts = (isValue: boolean) => pieces.filter((piece) => piece.isValue === isValue).map(({ text }) => text);
  return [
    ...texts(false),
    ...outer.map(({ text }) => text),
    ...ancestorsOf(part).map(({ name }) => name),
    ...(isBinding ? [] : cardOf(part, scene)),
    ...texts(true),
  ].filter(Boolean);
}

/** What the card around a part with no twin shows, as when the part is reworded, or a search has left one result. */
function cardOf(part: Part, scene: Scene): string[] {
  const around = ancestorsOf(part).filter(isSmall);
  const inSeries = around.find((card) => hasCounterpart(part, card, scene));
  const shown = inSeries
    ? scene.within(inSeries).filter((each) => each !== part && !isAnotherCards(each, part, scene))
    : headingOf(around, scene);
  return shown.map(({ name }) => name);
}

/** Whether a text is in the card beside a part's own, which may have lost its button. Two cards start with the same kind of title. */
function isAnotherCards(text: Part, part: Part, scene: Scene): boolean {
  const widestWithout = (inner: Part, other: Part) =>
    [inner, ...ancestorsOf(inner)].findLast((each) => !contains(each, other));
  const [own, other] = [widestWithout(part, text), widestWithout(text, part)];
  if (!own || !other || (own.parent && isRow(own.parent))) return false;
  const [title, otherTitle] = [own, other].map((card) => scene.within(card).find(({ name }) => name));
  if (!title || !otherTitle || title === part || !isBuiltAlike(title, otherTitle)) return false;
  return (
    title.role === "heading" ||
    (title.attributes.class !== undefined && !isControl(title)) ||
    (own.attributes.class !== undefined && isBuiltAlike(own, other))
  );
}

/** Whether a card is next to one that is built as it is, and holds a part like this one. */
function hasCounterpart(part: Part, card: Part, scene: Scene): boolean {
  // The card before holds the part before.
  return [...ancestorsOf(scene.parts[card.index - 1] ?? card), ...scene.parts.slice(card.end, card.end + 1)]
    .filter((other) => other.parent === card.parent && isSmall(other) && isBuiltAlike(other, card))
    .some((other) => scene.within(other).some((each) => isOfAKind(each, part)));
}

/** The heading of the nearest group that has any, if it has only one. */
function headingOf(groups: readonly Part[], scene: Scene): Part[] {
  const headingsIn = (group: Part) => scene.within(group).filter(({ role }) => role === "heading");
  const card = groups.find((group) => headingsIn(group).length > 0);
  if (!card || /^(?:body|main|html)$/.test(card.attributes.tag ?? "")) return [];
  const headings = headingsIn(card);
  return headings.length === 1 ? headings : [];
}

/** Those of some parts whose rows show a text. A row that shows exactly that text beats one that shows more. */
export function inScope(
  parts: readonly Part[],
  { within, withinIsPartial }: Pick<Binding, "within" | "withinIsPartial">,
  scene: Scene,
): readonly Part[] {
  if (within === undefined) return parts;
  const wanted = [within].flat().map(plainly);
  const showing = (shows: (text: string, want: string) => boolean) =>
    parts.filter((part) => {
      const texts = contextOf(part, scene).map(plainly);
      return wanted.every((want) => want !== "" && texts.some((text) => shows(text, want)));
    });
  const exact = showing((text, want) => text === want);
  return exact.length > 0 || !withinIsPartial
    ? exact
    : showing((text, want) => new RegExp(wholeWords(want), "u").test(text));
}
