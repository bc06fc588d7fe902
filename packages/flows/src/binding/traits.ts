import {
  listAncestors,
  isCell,
  isControl,
  isField,
  isRow,
  type SceneNode,
  memoizePerScene,
  type Scene,
} from "@yamkit/surface/scene";
import type { Fingerprint } from "./binding.ts";

const LONGEST_TRAIT = 120;
const MAX_ANCESTORS = 4;

/** How far the text before and after an element is looked for. */
const MAX_PARTS_BETWEEN = 8;

const SERIES = /^(?:generic|list|listitem|row|cell|gridcell)$/;

/** Roles that a redesign swaps for one another. */
export function familyOf(part: Pick<SceneNode, "role">): string {
  if (isField(part)) return "field";
  if (/^(?:checkbox|switch|radio|menuitemcheckbox|menuitemradio)$/.test(part.role)) return "toggle";
  if (isControl(part)) return "button";
  if (isRow(part)) return "row";
  return isCell(part) || /^(?:text|heading|term|definition|status|alert|generic)$/.test(part.role) ? "text" : part.role;
}

const known = memoizePerScene(() => new Map<SceneNode, Fingerprint>());

/** A part's traits. They hold no field's value. */
export function takeFingerprint(part: SceneNode, scene: Scene): Fingerprint {
  const fingerprint = known(scene).get(part) ?? traitsOf(part, scene);
  known(scene).set(part, fingerprint);
  return fingerprint;
}

/** The traits that are stored of a neighbour. */
export function asNeighbour({ path: _path, in: _in, precedes: _precedes, ...traits }: Fingerprint): Fingerprint {
  return traits;
}

function traitsOf(part: SceneNode, scene: Scene): Fingerprint {
  const { role, name, attributes } = part;
  const ancestors = listAncestors(part);
  // The text around a row's element is other rows' data, which comes and goes.
  const row = [part, ...ancestors].find(isRow);
  const isAlone = row !== undefined && scene.within(row).every((each) => each === part || !each.name);
  const [from, to] = row && !(isAlone && part !== row) ? [row.index, row.end] : [0, scene.nodes.length];
  const before = scene.nodes
    .slice(Math.max(from, part.index - MAX_PARTS_BETWEEN), part.index)
    .findLast((each) => each.name && each.end <= part.index);
  const after = scene.nodes.slice(part.end, Math.min(to, part.end + MAX_PARTS_BETWEEN)).find((each) => each.name);
  const landmark = ancestors.find((each) => each.name || !SERIES.test(each.role));
  const traits = {
    role,
    name,
    label: attributes.label,
    icon: attributes.icon,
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
    path: ancestors.slice(0, MAX_ANCESTORS).map(markOf).join(" "),
  };
  return Object.fromEntries(
    Object.entries(traits).flatMap(([key, value]) => (value ? [[key, value.slice(0, LONGEST_TRAIT)]] : [])),
  ) as Fingerprint;
}

function markOf({ role, attributes: { tag = role, id, class: classes } }: SceneNode): string {
  const [first] = classes?.trim().split(/\s+/) ?? [];
  return `${tag}${id ? `#${id}` : first ? `.${first}` : ""}`;
}

function columnOf(part: SceneNode, ancestors: readonly SceneNode[], scene: Scene): string | undefined {
  const cell = [part, ...ancestors].find(isCell);
  const table = ancestors.find(({ role }) => /table|grid/.test(role));
  const header =
    table && scene.nodes.slice(table.index, table.index + MAX_PARTS_BETWEEN).find(({ role }) => role === "row");
  const heading = cell?.parent === header ? undefined : header?.children[cell?.parent?.children.indexOf(cell) ?? -1];
  return heading?.role === "columnheader" ? scene.textOf(heading) : undefined;
}
