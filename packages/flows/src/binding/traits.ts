import { wholeWords } from "@yamkit/core";
import {
  ancestorsOf,
  identityOf,
  isCell,
  isControl,
  isField,
  isRow,
  labelsOf,
  type Part,
  perScene,
  plainly,
  type Scene,
} from "@yamkit/surface/scene";
import type { Binding, Fingerprint } from "./binding.ts";

const LONGEST_TRAIT = 120;
const MOST_ANCESTORS = 4;
const MOST_PARTS_IN_A_CARD = 30;

/** How far the text before and after an element is looked for. */
const MOST_PARTS_BETWEEN = 8;

const SERIES = /^(?:generic|list|listitem|row|cell|gridcell)$/;

/** Roles that a redesign swaps for one another. */
export function familyOf(part: Pick<Part, "role">): string {
  if (isField(part)) return "field";
  if (/^(?:checkbox|switch|radio|menuitemcheckbox|menuitemradio)$/.test(part.role)) return "toggle";
  if (isControl(part)) return "button";
  if (isRow(part)) return "row";
  return isCell(part) || /^(?:text|heading|term|definition|status|alert|generic)$/.test(part.role) ? "text" : part.role;
}

const known = perScene(() => new Map<Part, Fingerprint>());

/** A part's traits. They hold no field's value. */
export function fingerprintOf(part: Part, scene: Scene): Fingerprint {
  const fingerprint = known(scene).get(part) ?? traitsOf(part, scene);
  known(scene).set(part, fingerprint);
  return fingerprint;
}

/** The traits that are stored of a neighbour. */
export function asNeighbour({ path: _path, in: _in, precedes: _precedes, ...traits }: Fingerprint): Fingerprint {
  return traits;
}

function traitsOf(part: Part, scene: Scene): Fingerprint {
  const { role, name, attributes } = part;
  const ancestors = ancestorsOf(part);
  // The text around a row's element is other rows' data, which comes and goes.
  const row = [part, ...ancestors].find(isRow);
  const isAlone = row !== undefined && scene.within(row).every((each) => each === part || !each.name);
  const [from, to] = row && !(isAlone && part !== row) ? [row.index, row.end] : [0, scene.parts.length];
  const before = scene.parts
    .slice(Math.max(from, part.index - MOST_PARTS_BETWEEN), part.index)
    .findLast((each) => each.name && each.end <= part.index);
  const after = scene.parts.slice(part.end, Math.min(to, part.end + MOST_PARTS_BETWEEN)).find((each) => each.name);
  const landmark = ancestors.find((each) => each.name || !SERIES.test(each.role));
  const traits = {
    role,
    name,
    label: attributes.label,
    testId: attributes.testid,
    id: attributes.id,
    field: attributes.name,
    class: attributes.class?.trim().replace(/\s+/g, " "),
    tag: attributes.tag,
    type: attributes.type,
    placeholder: attributes.placeholder,
    title: attributes.title,
    href: attributes.href?.replace(/\?[^#]*/, ""),
    follows: before?.name,
    precedes: after?.name,
    in: landmark && `${landmark.role} ${landmark.name}`.trim(),
    column: columnOf(part, ancestors, scene),
    path: ancestors.slice(0, MOST_ANCESTORS).map(markOf).join(" "),
  };
  return Object.fromEntries(
    Object.entries(traits).flatMap(([key, value]) => (value ? [[key, value.slice(0, LONGEST_TRAIT)]] : [])),
  ) as Fingerprint;
}

function markOf({ role, attributes: { tag = role, id, class: classes } }: Part): string {
  const [first] = classes?.trim().split(/\s+/) ?? [];
  return `${tag}${id ? `#${id}` : first ? `.${first}` : ""}`;
}

function columnOf(part: Part, ancestors: readonly Part[], scene: Scene): string | undefined {
  const cell = [part, ...ancestors].find(isCell);
  const table = ancestors.find(({ role }) => /table|grid/.test(role));
  const header =
    table && scene.parts.slice(table.index, table.index + MOST_PARTS_BETWEEN).find(({ role }) => role === "row");
  const heading = cell?.parent === header ? undefined : header?.children[cell?.parent?.children.indexOf(cell) ?? -1];
  return heading?.role === "columnheader" ? scene.textOf(heading) : undefined;
}

/** The texts that place a part: its row's, then those of the groups further out, and last the values of its row's other fields. */
export function contextOf(part: Part, scene: Scene): string[] {
  const { own, outer, isBinding } = identityOf(part, scene);
  const isInRow = (other: Part | undefined) => other !== undefined && [other, ...ancestorsOf(other)].some(isRow);
  const pieces = (isBinding ? labelsOf(part, scene) : own.filter(({ id }) => !isInRow(scene.get(id)))).filter(
    ({ id }) => id !== part.id || isRow(part),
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

/** The heading of the card that a part with no twin is in, as when a search has left one result. */
function cardOf(part: Part, scene: Scene): string[] {
  const isHeading = ({ role }: Part) => role === "heading";
  const around = ancestorsOf(part).filter(({ index, end }) => end - index <= MOST_PARTS_IN_A_CARD);
  const card = around.find((each) => scene.within(each).some(isHeading));
  if (!card || /^(?:body|main|html)$/.test(card.attributes.tag ?? "")) return [];
  const headings = scene.within(card).filter(isHeading);
  return headings.length === 1 ? headings.map(({ name }) => name) : [];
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
