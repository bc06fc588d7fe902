// What a snapshot showed of an element, and whether an element of a later scene is still that.
import { areSameButForClocks } from "./clock.ts";
import { getIdentity, type Identity, listTexts } from "./identity.ts";
import type { Piece } from "./pieces.ts";
import { contains, getOrCompute, listAncestors, memoizePerScene, type Scene, type SceneNode } from "./scene.ts";

/** A page's clock shows whole seconds, and was read a moment before the sighting was made. */
const CLOCK_SLACK_SECONDS = 2;

type Texts = readonly string[];

/** The texts of an element and of its lookalikes with the same icon, by their ids. */
type Series = ReadonlyMap<string, Texts>;

/** An element as a snapshot showed it. */
export interface Sighting {
  readonly role: string;
  readonly name: string;
  /** The picture that stands in for its name. */
  readonly icon: string | undefined;
  readonly seenAt: number;
  readonly groupId: string | undefined;
  own: readonly Piece[];
  readonly outer: readonly Piece[];
  readonly dependsOnRow: boolean;
  readonly series: Series;
  /** The ids of the lookalikes that had the very same texts, with its own. */
  readonly duplicates: readonly string[];
}

/** Records a node. If its row identified it in an earlier sighting, that row still does, though it may now be the only one. */
export function recordSighting(node: SceneNode, scene: Scene, earlier: Sighting | undefined): Sighting {
  const keptGroup = earlier?.dependsOnRow ? findGroup(earlier, scene) : undefined;
  const { group, own, outer, dependsOnRow } = getRefIdentity(node, scene, keptGroup);
  return {
    role: node.role,
    name: node.name,
    icon: node.attributes.icon,
    seenAt: Date.now(),
    groupId: group?.id,
    own,
    outer,
    dependsOnRow: dependsOnRow || keptGroup !== undefined,
    series: getCensus(node, scene).series,
    duplicates: listDuplicates(node, scene),
  };
}

/**
 * The identity that a ref depends on. In a flat series, a frame sets its content apart, so of what stands beside it
 * only a heading counts. The inner "Go" is the same when "Mute" has become "Muted":
 *
 *     <button>Go</button> <iframe srcdoc="<button>Go</button>"></iframe> <button>Mute</button>
 */
function getRefIdentity(node: SceneNode, scene: Scene, group?: SceneNode): Identity {
  const identity = getIdentity(node, scene, group);
  const frame = identity.group ? undefined : listAncestors(node).find(({ role }) => role === "iframe");
  if (!frame) return identity;
  const counts = (source: SceneNode) => contains(frame, source) || source.role === "heading";
  return { ...identity, own: identity.own.filter(({ id }) => counts(scene.get(id) ?? node)) };
}

function findGroup({ groupId }: Sighting, scene: Scene): SceneNode | undefined {
  return groupId === undefined ? undefined : scene.get(groupId);
}

/** Whether a node is still what was seen: it has the same role, name and icon, and is in the same row. */
export function isStillSame(seen: Sighting, node: SceneNode, scene: Scene, { mayBeRenamed = false } = {}): boolean {
  const isRenamed = node.name !== seen.name || node.attributes.icon !== seen.icon;
  if (node.role !== seen.role || (isRenamed && !mayBeRenamed)) return false;

  const identity = getRefIdentity(node, scene, findGroup(seen, scene));
  const countsOwnText = seen.dependsOnRow || identity.dependsOnRow;
  const oldTexts = listTexts({ own: countsOwnText ? seen.own : [], outer: seen.outer });
  const newTexts = listTexts({ own: countsOwnText ? identity.own : [], outer: identity.outer });
  if (areEqual(oldTexts, newTexts)) {
    // Rows that read the same may differ by a picture. Among them a ref holds only while none can have moved up or down:
    // the series is as long as it was, or the rows that read so are the same elements.
    const isAmbiguous = seen.dependsOnRow && seen.duplicates.length !== 1;
    if (!isAmbiguous || getCensus(node, scene).series.size === seen.series.size) return true;
    return seen.duplicates.length > 0 && areEqual(seen.duplicates, listDuplicates(node, scene));
  }

  // The row has changed a little. That is safe only if it is not like another old row, and no other is now as it was.
  const seconds = (Date.now() - seen.seenAt) / 1000 + CLOCK_SLACK_SECONDS;
  return (
    areCompatible(oldTexts, newTexts, seconds) &&
    !hasRival(node, seen.series, newTexts) &&
    !hasRival(node, getCensus(node, scene).series, oldTexts)
  );
}

/** The one element of a scene that looks as the one that was seen did, and is in such a row. */
export function findSame(seen: Sighting, scene: Scene): SceneNode | undefined {
  const texts = listTexts(seen);
  const matches = scene
    .lookalikes(seen)
    .filter((node) => node.attributes.icon === seen.icon)
    .filter((node) => !seen.dependsOnRow || areEqual(texts, listTexts(getRefIdentity(node, scene))));
  return matches.length === 1 ? matches[0] : undefined;
}

/** What a node is known again by when its list is drawn anew. It needs a row like no other, in a list that keeps its element. */
export function getSignature(node: SceneNode, scene: Scene): string | undefined {
  const identity = getRefIdentity(node, scene);
  const list = identity.dependsOnRow ? identity.group?.parent : undefined;
  if (!list || listDuplicates(node, scene).length !== 1) return undefined;
  return [list.id, getLookKey(node), ...listTexts(identity)].join("\n");
}

function areEqual(a: Texts, b: Texts): boolean {
  return a.length === b.length && a.every((text, index) => text === b[index]);
}

/**
 * Whether two rows could be one in which a badge, or a button that shows on hover, came or went, or a clock ran on.
 * They start alike, and one has all of the other's texts, with some word among them: `Ann | Admin` and `Ann | New | Admin`.
 */
function areCompatible(a: Texts, b: Texts, maxSeconds: number): boolean {
  const fewer = a.length <= b.length ? a : b;
  const more = fewer === a ? b : a;
  const isSame = (text = "", other = "") => areSameButForClocks(text, other, maxSeconds);
  const hasWord = fewer.some((text) => /\p{L}/u.test(text));
  return isSame(a[0], b[0]) && hasWord && fewer.every((text) => more.some((other) => isSame(text, other)));
}

/** Whether some texts could be those of another element in a series. */
function hasRival(node: SceneNode, series: Series, texts: Texts): boolean {
  return [...series].some(([id, other]) => id !== node.id && areCompatible(other, texts, Infinity));
}

/** A series, and the ids of its elements that have each set of texts. */
interface Census {
  readonly series: Series;
  readonly idsByTexts: ReadonlyMap<string, readonly string[]>;
}

const getKnownCensuses = memoizePerScene(() => new Map<string, Census>());

function getLookKey({ role, name, attributes }: SceneNode): string {
  return [role, attributes.icon, name].join("\n");
}

function getCensus(node: SceneNode, scene: Scene): Census {
  return getOrCompute(getKnownCensuses(scene), getLookKey(node), () => {
    const lookalikes = scene.lookalikes(node).filter((other) => other.attributes.icon === node.attributes.icon);
    const series = new Map(lookalikes.map((other) => [other.id, listTexts(getRefIdentity(other, scene))]));
    const idsByTexts = new Map<string, string[]>();
    for (const { id, parent } of lookalikes) {
      const key = series.get(id)?.join("\n") ?? "";
      // A container and its wrapper read the same, and are one thing.
      if (node.role === "generic" && parent && series.get(parent.id)?.join("\n") === key) continue;
      getOrCompute(idsByTexts, key, () => []).push(id);
    }
    return { series, idsByTexts };
  });
}

function listDuplicates(node: SceneNode, scene: Scene): readonly string[] {
  const key = listTexts(getRefIdentity(node, scene)).join("\n");
  return getCensus(node, scene).idsByTexts.get(key) ?? [];
}
