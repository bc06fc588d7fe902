import type { SurfaceElement, SurfaceView } from "@yamkit/core";

/** An element in its place. Its descendants are the scene's nodes from `index + 1` up to `end`. */
export interface SceneNode {
  readonly id: string;
  readonly role: string;
  readonly name: string;
  readonly value: string | undefined;
  readonly states: readonly string[];
  readonly attributes: Readonly<Record<string, string>>;
  readonly isSecret: boolean;
  readonly isPartial: boolean;
  readonly origin: string | undefined;
  readonly look: number | undefined;
  readonly parent: SceneNode | undefined;
  readonly children: readonly SceneNode[];
  readonly index: number;
  readonly end: number;
}

/** A page chooses its own roles, and roles and states are shown unquoted. So each must be one word, such as `hint=trash`. */
const WORD = /^[a-zA-Z][\w=#-]{0,29}$/;

/** A view that can be walked in any direction. */
export class Scene {
  readonly view: SurfaceView;
  readonly roots: readonly SceneNode[];
  /** In document order. */
  readonly nodes: readonly SceneNode[];
  readonly #byId = new Map<string, SceneNode>();
  #byRoleAndName: Map<string, SceneNode[]> | undefined;

  constructor(view: SurfaceView) {
    const nodes: SceneNode[] = [];
    const place = (element: SurfaceElement, parent: SceneNode | undefined): SceneNode => {
      const children: SceneNode[] = [];
      const node = {
        id: element.id,
        role: WORD.test(element.role) ? element.role : "generic",
        name: element.name ?? "",
        value: element.value,
        states: element.states?.filter((state) => WORD.test(state)) ?? [],
        attributes: element.attributes ?? {},
        isSecret: element.secrecy !== undefined,
        isPartial: element.isPartial === true,
        origin: element.origin ?? parent?.origin ?? view.origin,
        look: element.look,
        parent,
        children,
        index: nodes.length,
        end: 0,
      };
      nodes.push(node);
      this.#byId.set(node.id, node);
      for (const child of element.children ?? []) children.push(place(child, node));
      node.end = nodes.length;
      return node;
    };
    this.view = view;
    this.roots = view.elements.map((element) => place(element, undefined));
    this.nodes = nodes;
  }

  get(id: string): SceneNode | undefined {
    return this.#byId.get(id);
  }

  /** The nodes with this role and name, in document order. A node is among its own lookalikes. */
  lookalikes({ role, name }: Pick<SceneNode, "role" | "name">): readonly SceneNode[] {
    this.#byRoleAndName ??= groupByRoleAndName(this.nodes);
    return this.#byRoleAndName.get(`${role} ${name}`) ?? [];
  }

  /** A node and its descendants, or else everything. */
  within(node: SceneNode | undefined): readonly SceneNode[] {
    return node ? this.nodes.slice(node.index, node.end) : this.nodes;
  }

  /** The text that a node or the whole scene shows, with a line for each piece, or for each row of a table. */
  readText(node?: SceneNode): string {
    return (node ? [node] : this.roots).flatMap(readLines).join("\n");
  }

  /** The note on why a node, or else the scene, lacks some of its content. Nothing means that all of it was read. */
  unreadIn(node: SceneNode | undefined): string | undefined {
    return !node || this.within(node).some(({ isPartial }) => isPartial) ? this.view.unread : undefined;
  }

  /** Whether a look at the whole target could show more. */
  get leavesOut(): boolean {
    return this.view.unread !== undefined || this.withState("modal") !== undefined;
  }

  /** The last node in a state, such as `focused`. */
  withState(state: string): SceneNode | undefined {
    return this.nodes.findLast(({ states }) => states.includes(state));
  }
}

function groupByRoleAndName(nodes: readonly SceneNode[]): Map<string, SceneNode[]> {
  const groups = new Map<string, SceneNode[]>();
  for (const node of nodes) getOrCompute(groups, `${node.role} ${node.name}`, () => []).push(node);
  return groups;
}

function readLines(node: SceneNode): string[] {
  const own = [node.name, node.value].filter(Boolean).join(": ");
  // A text's children are marks, which only repeat pieces of it.
  if (node.role === "text") return [own];
  const ownLines = own ? [own] : [];
  if (node.role !== "row") return [...ownLines, ...node.children.flatMap(readLines)];
  const cells = node.children.map((cell) => readLines(cell).join(" "));
  return [[...ownLines, ...cells].join(" | ")];
}

/** Whether a node is another, or inside it. */
export function contains(outer: SceneNode, inner: SceneNode): boolean {
  return outer.index <= inner.index && inner.index < outer.end;
}

/** The size of a node: itself and its descendants. */
export function countNodes({ index, end }: SceneNode): number {
  return end - index;
}

/** The nodes around one, from the nearest. */
export function listAncestors(node: SceneNode): SceneNode[] {
  const ancestors: SceneNode[] = [];
  for (let next = node.parent; next; next = next.parent) ancestors.push(next);
  return ancestors;
}

/** A node, and then those around it. */
export function listSelfAndAncestors(node: SceneNode): SceneNode[] {
  return [node, ...listAncestors(node)];
}

/** Remembers what was worked out about a scene for as long as the scene lives. */
export function memoizePerScene<Value extends object>(compute: (scene: Scene) => Value): (scene: Scene) => Value {
  const known = new WeakMap<Scene, Value>();
  return (scene) => getOrCompute(known, scene, () => compute(scene));
}

/** Remembers what was worked out about a node for as long as its scene lives. */
export function memoizePerNode<Value extends object>(
  compute: (node: SceneNode, scene: Scene) => Value,
): (node: SceneNode, scene: Scene) => Value {
  const getKnown = memoizePerScene(() => new Map<SceneNode, Value>());
  return (node, scene) => getOrCompute(getKnown(scene), node, () => compute(node, scene));
}

/** A key's value in a cache, which is computed and stored if it is missing. */
export function getOrCompute<Key, Value extends object>(
  cache: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  compute: () => NoInfer<Value>,
): Value {
  const known = cache.get(key);
  if (known) return known;
  const value = compute();
  cache.set(key, value);
  return value;
}
