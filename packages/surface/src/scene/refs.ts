import { SurfaceError } from "@yamkit/core";
import { areSameButForClocks } from "./clock.ts";
import { identityOf, getRowLabel, type Piece, textsOf } from "./identity.ts";
import { describeNode, quote } from "./quote.ts";
import { isControl } from "./roles.ts";
import { type SceneNode, memoizePerScene, type Scene } from "./scene.ts";
import { nothingDone } from "../protocol/errors.ts";

const MAX_REFS = 20_000;

type Texts = readonly string[];

/** What a snapshot showed of an element. */
interface Shown {
  readonly ref: string;
  id: string;
  readonly role: string;
  readonly name: string;
  /** The picture that stands in for its name. */
  readonly icon: string | undefined;
  readonly description: string;
  readonly at: number;
  readonly group: string | undefined;
  own: readonly Piece[];
  readonly outer: readonly Piece[];
  readonly isBinding: boolean;
  /** The texts of the element and its twins, by their ids. */
  readonly series: ReadonlyMap<string, Texts>;
  /** Whether a twin had the very same texts. */
  readonly hasDouble: boolean;
  /** Tells which new element takes its place when its list is drawn anew. */
  readonly signature: string | undefined;
}

/** The refs of one session. A ref stands for an element, its role and name, and the row that identified it. */
export class Refs {
  readonly #byRef = new Map<string, Shown>();
  readonly #byElement = new Map<string, Shown>();
  readonly #bySignature = new Map<string, Shown>();
  #count = 0;

  /** The ref to show for a part: the one that still holds, or a new one. */
  of(part: SceneNode, scene: Scene): string {
    const earlier = this.#holding(part, scene);
    const ref = earlier?.ref ?? `r${++this.#count}`;
    const kept = earlier?.isBinding && earlier.group !== undefined ? scene.get(earlier.group) : undefined;
    const { group, own, outer, isBinding } = identityOf(part, scene, kept);
    const shown: Shown = {
      ref,
      id: part.id,
      role: part.role,
      name: part.name,
      icon: part.attributes.icon,
      description: `${describeNode(part)}${formatRowSuffix(getRowLabel(part, scene))}`,
      at: Date.now(),
      group: group?.id,
      own,
      outer,
      isBinding: isBinding || kept !== undefined,
      series: seriesOf(part, scene).texts,
      hasDouble: hasDouble(part, scene),
      signature: signatureOf(part, scene),
    };
    if (earlier) this.#forget(earlier);
    this.#byRef.set(ref, shown);
    this.#byElement.set(part.id, shown);
    if (shown.signature !== undefined) this.#bySignature.set(shown.signature, shown);
    for (const oldest of this.#byRef.values()) {
      if (this.#byRef.size <= MAX_REFS) break;
      this.#forget(oldest);
    }
    return ref;
  }

  /** A part's ref if one holds, `stale` if its last one does not, and otherwise nothing. */
  standing(part: SceneNode, scene: Scene): string {
    return this.#holding(part, scene)?.ref ?? (this.#byElement.has(part.id) ? "stale" : "");
  }

  /** The part that a ref stands for. To a reader, text that has changed is still the same element. */
  resolve(ref: string, scene: Scene, { isRead = false } = {}): SceneNode {
    const shown = this.#shown(ref);
    if (!scene.get(shown.id)) for (const part of scene.alike(shown)) this.#holding(part, scene);
    const part = scene.get(shown.id);
    if (part && holds(shown, part, scene, isRead && !isControl(part))) return part;

    const modal = scene.withState("modal");
    const was = `${shown.ref} was ${shown.description}`;
    if (!part && modal)
      throw new SurfaceError(
        "NOT_ACTIONABLE",
        `${was}, and ${describeNode(modal)} is in the way. Answer or close that first.`,
        { delivered: "no" },
      );
    const moved = this.#elsewhere(shown, scene);
    const now = part ? `That element is now ${this.describe(part, scene)}.` : "That element is gone.";
    const next = moved ? `The same is now at [${this.of(moved, scene)}].` : "Take a snapshot to see what is there.";
    throw nothingDone("STALE_REFERENCE", `${was}. ${now}`, next);
  }

  /** Whether what a ref stood for is nowhere in a scene. */
  isGone(ref: string, scene: Scene): boolean {
    const shown = this.#shown(ref);
    const part = scene.get(shown.id);
    return !(part && holds(shown, part, scene, false)) && !this.#elsewhere(shown, scene);
  }

  /** The id of the element that a ref was last known at. */
  elementOf(ref: string): string {
    return this.#shown(ref).id;
  }

  /** A part with its ref and its row. */
  describe(part: SceneNode, scene: Scene): string {
    return `${describeNode(part)} [${this.of(part, scene)}]${formatRowSuffix(getRowLabel(part, scene))}`;
  }

  /** Notes that the session itself changed a field, so that the field's row is still the same row. */
  edited({ id, value: from = "" }: SceneNode, to: string): void {
    const isOld = (piece: Piece) => piece.id === id && piece.isValue && piece.text === from;
    for (const shown of this.#byRef.values())
      if (shown.own.some(isOld)) shown.own = shown.own.map((piece) => (isOld(piece) ? { ...piece, text: to } : piece));
  }

  #shown(ref: string): Shown {
    const shown = this.#byRef.get(ref.trim().replace(/^\[|\]$/g, ""));
    if (shown) return shown;
    throw new SurfaceError(
      "STALE_REFERENCE",
      `${quote(ref, 20)} is no ref of this session. Take a snapshot, and use a ref from it.`,
    );
  }

  #holding(part: SceneNode, scene: Scene): Shown | undefined {
    const own = this.#byElement.get(part.id);
    if (own) return holds(own, part, scene, false) ? own : undefined;
    const orphan = this.#bySignature.size > 0 && this.#bySignature.get(signatureOf(part, scene) ?? "");
    if (!orphan || scene.get(orphan.id)) return undefined;
    if (this.#byElement.get(orphan.id) === orphan) this.#byElement.delete(orphan.id);
    orphan.id = part.id;
    this.#byElement.set(part.id, orphan);
    return orphan;
  }

  /** The one other element that looks as this one did. */
  #elsewhere(shown: Shown, scene: Scene): SceneNode | undefined {
    const texts = textsOf(shown);
    const [first, second] = scene
      .alike(shown)
      .filter((part) => part.attributes.icon === shown.icon)
      .filter((part) => !shown.isBinding || areEqual(texts, textsOf(identityOf(part, scene))));
    return second ? undefined : first;
  }

  #forget(shown: Shown): void {
    this.#byRef.delete(shown.ref);
    if (this.#byElement.get(shown.id) === shown) this.#byElement.delete(shown.id);
    if (this.#bySignature.get(shown.signature ?? "") === shown) this.#bySignature.delete(shown.signature ?? "");
  }
}

/** ` in "Bob"`, or nothing. */
export function formatRowSuffix(label: string): string {
  return label ? ` in ${quote(label, 120)}` : "";
}

function holds(shown: Shown, part: SceneNode, scene: Scene, mayBeRenamed: boolean): boolean {
  const isRenamed = part.name !== shown.name || part.attributes.icon !== shown.icon;
  if (part.role !== shown.role || (isRenamed && !mayBeRenamed)) return false;
  const identity = identityOf(part, scene, shown.group === undefined ? undefined : scene.get(shown.group));
  const counted = (pieces: Pick<Shown, "own" | "outer">) =>
    textsOf(shown.isBinding || identity.isBinding ? pieces : { ...pieces, own: [] });
  const [then, now] = [counted(shown), counted(identity)];
  const hasRival = (series: Shown["series"], isLike: (texts: Texts) => boolean) =>
    [...series].some(([id, other]) => id !== part.id && isLike(other));
  const series = () => seriesOf(part, scene).texts;
  // Rows that read the same may differ by a picture, so among them only an unchanged series is safe.
  if (areEqual(then, now)) return !shown.isBinding || !shown.hasDouble || series().size === shown.series.size;

  // A badge, a button that shows on hover or a clock may come and go, as long as no other row could be meant.
  return (
    areCompatible(then, now, (Date.now() - shown.at) / 1000 + 2) &&
    !hasRival(shown.series, (other) => areCompatible(other, now, Infinity)) &&
    !hasRival(series(), (other) => areCompatible(other, then, Infinity))
  );
}

function areEqual(a: Texts, b: Texts): boolean {
  return a.length === b.length && a.every((text, index) => text === b[index]);
}

function areCompatible(a: Texts, b: Texts, seconds: number): boolean {
  const [fewer, more] = a.length <= b.length ? [a, b] : [b, a];
  const isSame = (text = "", other = "") => areSameButForClocks(text, other, seconds);
  const isContained = fewer.every((text) => more.some((other) => isSame(text, other)));
  return isSame(a[0], b[0]) && fewer.some((text) => /\p{L}/u.test(text)) && isContained;
}

interface Series {
  readonly texts: ReadonlyMap<string, Texts>;
  readonly counts: ReadonlyMap<string, number>;
}

const seriesIn = memoizePerScene(() => new Map<string, Series>());

const lookOf = ({ role, name, attributes }: SceneNode) => [role, attributes.icon, name].join("\n");

function seriesOf(part: SceneNode, scene: Scene): Series {
  const known = seriesIn(scene).get(lookOf(part));
  if (known) return known;
  const twins = scene.alike(part).filter((twin) => twin.attributes.icon === part.attributes.icon);
  const texts = new Map(twins.map((twin) => [twin.id, textsOf(identityOf(twin, scene))]));
  const counts = new Map<string, number>();
  for (const each of texts.values()) counts.set(each.join("\n"), (counts.get(each.join("\n")) ?? 0) + 1);
  seriesIn(scene).set(lookOf(part), { texts, counts });
  return { texts, counts };
}

function hasDouble(part: SceneNode, scene: Scene): boolean {
  return seriesOf(part, scene).counts.get(textsOf(identityOf(part, scene)).join("\n")) !== 1;
}

/** Only a row that is like no other, in a list that is still the same element, can be known again. */
function signatureOf(part: SceneNode, scene: Scene): string | undefined {
  const identity = identityOf(part, scene);
  const list = identity.isBinding ? identity.group?.parent : undefined;
  return list && !hasDouble(part, scene) ? [list.id, lookOf(part), ...textsOf(identity)].join("\n") : undefined;
}
