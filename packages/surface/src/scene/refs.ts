import { SurfaceError } from "@yamkit/core";
import { nothingDone } from "../protocol/errors.ts";
import { getRowLabel } from "./identity.ts";
import type { Piece } from "./pieces.ts";
import { describeNode, quote } from "./quote.ts";
import { isControl } from "./roles.ts";
import type { Scene, SceneNode } from "./scene.ts";
import { findSame, getSignature, isStillSame, recordSighting, type Sighting } from "./sighting.ts";

/** Bounds a long session's memory: past this many, the refs that were shown longest ago are forgotten. */
const MAX_REFS = 20_000;

const MAX_ROW_LABEL_LENGTH = 120;

/** A ref that has been shown. */
interface Entry {
  readonly ref: string;
  /** The element that it was last known at. */
  id: string;
  readonly description: string;
  readonly seen: Sighting;
  /** Tells which new element takes its place when its list is drawn anew. */
  readonly signature: string | undefined;
}

/** The refs of one session. A ref stands for an element, its role and name, and the row that identified it. */
export class Refs {
  readonly #byRef = new Map<string, Entry>();
  readonly #byElement = new Map<string, Entry>();
  readonly #bySignature = new Map<string, Entry>();
  #count = 0;

  /** The ref to show for a node: the one that still holds, or a new one. */
  of(node: SceneNode, scene: Scene): string {
    const earlier = this.#findHolding(node, scene);
    if (earlier) this.#forget(earlier);
    const ref = earlier?.ref ?? this.#createRef();
    this.#remember({
      ref,
      id: node.id,
      description: `${describeNode(node)}${formatRowSuffix(getRowLabel(node, scene))}`,
      seen: recordSighting(node, scene, earlier?.seen),
      signature: getSignature(node, scene),
    });
    return ref;
  }

  /** A node's ref if that is still valid, `stale` if it no longer is, and "" if the node has none. It makes no new ref. */
  getStatus(node: SceneNode, scene: Scene): string {
    return this.#findHolding(node, scene)?.ref ?? (this.#byElement.has(node.id) ? "stale" : "");
  }

  /** The node that a ref stands for. To a reader, text that has changed is still the same element. */
  resolve(ref: string, scene: Scene, { isRead = false } = {}): SceneNode {
    const entry = this.#getEntry(ref);
    if (!scene.get(entry.id)) for (const node of scene.lookalikes(entry.seen)) this.#adoptOrphan(node, scene);
    const node = scene.get(entry.id);
    if (node && isStillSame(entry.seen, node, scene, { mayBeRenamed: isRead && !isControl(node) })) return node;

    const modal = scene.withState("modal");
    const was = `${entry.ref} was ${entry.description}`;
    if (!node && modal)
      throw new SurfaceError(
        "NOT_ACTIONABLE",
        `${was}, and ${describeNode(modal)} is in the way. Answer or close that first.`,
        { delivered: "no" },
      );
    const moved = findSame(entry.seen, scene);
    const now = node ? `That element is now ${this.describe(node, scene)}.` : "That element is gone.";
    const next = moved ? `The same is now at [${this.of(moved, scene)}].` : "Take a snapshot to see what is there.";
    throw nothingDone("STALE_REFERENCE", `${was}. ${now}`, next);
  }

  /** Whether what a ref stood for is nowhere in a scene. */
  isGone(ref: string, scene: Scene): boolean {
    const { id, seen } = this.#getEntry(ref);
    const node = scene.get(id);
    const isInPlace = node !== undefined && isStillSame(seen, node, scene);
    return !isInPlace && !findSame(seen, scene);
  }

  /** The id of the element that a ref was last known at. */
  getElementId(ref: string): string {
    return this.#getEntry(ref).id;
  }

  /** A node with its ref and its row. */
  describe(node: SceneNode, scene: Scene): string {
    return `${describeNode(node)} [${this.of(node, scene)}]${formatRowSuffix(getRowLabel(node, scene))}`;
  }

  /** Notes that the session itself changed a field, so that the field's row is still the same row. */
  noteEdit({ id, value: from = "" }: SceneNode, to: string): void {
    const isOld = (piece: Piece) => piece.id === id && piece.isValue && piece.text === from;
    for (const { seen } of this.#byRef.values())
      if (seen.own.some(isOld)) seen.own = seen.own.map((piece) => (isOld(piece) ? { ...piece, text: to } : piece));
  }

  #createRef(): string {
    this.#count++;
    return `r${this.#count}`;
  }

  /** Takes `r12` or `[r12]`. */
  #getEntry(ref: string): Entry {
    const entry = this.#byRef.get(ref.trim().replace(/^\[|\]$/g, ""));
    if (entry) return entry;
    throw new SurfaceError(
      "STALE_REFERENCE",
      `${quote(ref, 20)} is no ref of this session. Take a snapshot, and use a ref from it.`,
    );
  }

  #findHolding(node: SceneNode, scene: Scene): Entry | undefined {
    const entry = this.#byElement.get(node.id);
    if (!entry) return this.#adoptOrphan(node, scene);
    return isStillSame(entry.seen, node, scene) ? entry : undefined;
  }

  /** Moves a ref whose element is gone to a node that has no ref and the same signature. */
  #adoptOrphan(node: SceneNode, scene: Scene): Entry | undefined {
    if (this.#byElement.has(node.id) || this.#bySignature.size === 0) return undefined;
    const signature = getSignature(node, scene);
    const orphan = signature === undefined ? undefined : this.#bySignature.get(signature);
    if (!orphan || scene.get(orphan.id)) return undefined;
    if (this.#byElement.get(orphan.id) === orphan) this.#byElement.delete(orphan.id);
    orphan.id = node.id;
    this.#byElement.set(node.id, orphan);
    return orphan;
  }

  #remember(entry: Entry): void {
    this.#byRef.set(entry.ref, entry);
    this.#byElement.set(entry.id, entry);
    if (entry.signature !== undefined) this.#bySignature.set(entry.signature, entry);
    for (const oldest of this.#byRef.values()) {
      if (this.#byRef.size <= MAX_REFS) break;
      this.#forget(oldest);
    }
  }

  #forget(entry: Entry): void {
    const { ref, id, signature } = entry;
    this.#byRef.delete(ref);
    if (this.#byElement.get(id) === entry) this.#byElement.delete(id);
    if (signature !== undefined && this.#bySignature.get(signature) === entry) this.#bySignature.delete(signature);
  }
}

/** ` in "Bob"`, or nothing. */
export function formatRowSuffix(label: string): string {
  return label ? ` in ${quote(label, MAX_ROW_LABEL_LENGTH)}` : "";
}
