import type { SurfaceElement, SurfaceView } from "@yamkit/core";

/** An element in its place. Its descendants are the parts from `index + 1` up to `end`. */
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
  readonly parent: SceneNode | undefined;
  readonly children: readonly SceneNode[];
  readonly index: number;
  readonly end: number;
}

/** Roles and states are shown unquoted, and a page chooses its own roles. */
const WORD = /^[a-zA-Z][\w=-]{0,29}$/;

/** A view that can be walked in any direction. */
export class Scene {
  readonly view: SurfaceView;
  readonly roots: readonly SceneNode[];
  /** In document order. */
  readonly nodes: readonly SceneNode[];
  readonly #byId = new Map<string, SceneNode>();
  #byLook: Map<string, SceneNode[]> | undefined;

  constructor(view: SurfaceView) {
    const parts: SceneNode[] = [];
    const place = (element: SurfaceElement, parent: SceneNode | undefined): SceneNode => {
      const part = {
        id: element.id,
        role: WORD.test(element.role) ? element.role : "generic",
        name: element.name ?? "",
        value: element.value,
        states: element.states?.filter((state) => WORD.test(state)) ?? [],
        attributes: element.attributes ?? {},
        isSecret: element.secrecy !== undefined,
        isPartial: element.isPartial === true,
        origin: element.origin ?? parent?.origin ?? view.origin,
        parent,
        children: [] as SceneNode[],
        index: parts.length,
        end: 0,
      };
      parts.push(part);
      this.#byId.set(part.id, part);
      part.children = element.children?.map((child) => place(child, part)) ?? [];
      part.end = parts.length;
      return part;
    };
    this.view = view;
    this.roots = view.elements.map((element) => place(element, undefined));
    this.nodes = parts;
  }

  get(id: string): SceneNode | undefined {
    return this.#byId.get(id);
  }

  /** The parts with this role and name, in document order. */
  alike({ role, name }: Pick<SceneNode, "role" | "name">): readonly SceneNode[] {
    if (!this.#byLook) {
      this.#byLook = new Map();
      for (const part of this.nodes) {
        const look = `${part.role} ${part.name}`;
        if (!this.#byLook.get(look)?.push(part)) this.#byLook.set(look, [part]);
      }
    }
    return this.#byLook.get(`${role} ${name}`) ?? [];
  }

  /** A part and its descendants, or else everything. */
  within(part: SceneNode | undefined): readonly SceneNode[] {
    return part ? this.nodes.slice(part.index, part.end) : this.nodes;
  }

  /** The text that a part or the whole scene shows, with a line for each piece, or for each row of a table. */
  textOf(part?: SceneNode): string {
    return (part ? [part] : this.roots).flatMap(linesOf).join("\n");
  }

  /** The note on why a part, or else the scene, lacks some of its content. Nothing means that all of it was read. */
  unreadIn(part: SceneNode | undefined): string | undefined {
    return !part || this.within(part).some(({ isPartial }) => isPartial) ? this.view.unread : undefined;
  }

  /** Whether a look at the whole target could show more. */
  get leavesOut(): boolean {
    return this.view.unread !== undefined || this.withState("modal") !== undefined;
  }

  withState(state: string): SceneNode | undefined {
    return this.nodes.findLast(({ states }) => states.includes(state));
  }
}

function linesOf(part: SceneNode): string[] {
  const own = [part.name, part.value].filter(Boolean).join(": ");
  // A mark repeats a piece of its line.
  const inner = part.role === "text" ? [] : part.children.map(linesOf);
  if (part.role === "row") return [[...(own ? [own] : []), ...inner.map((cell) => cell.join(" "))].join(" | ")];
  return [...(own || part.role === "text" ? [own] : []), ...inner.flat()];
}

/** Whether a part is another, or inside it. */
export function contains(outer: SceneNode, inner: SceneNode): boolean {
  return outer.index <= inner.index && inner.index < outer.end;
}

/** The parts around one, from the nearest. */
export function listAncestors(part: SceneNode): SceneNode[] {
  const ancestors: SceneNode[] = [];
  for (let next = part.parent; next; next = next.parent) ancestors.push(next);
  return ancestors;
}

/** Remembers what was worked out about a scene for as long as the scene lives. */
export function memoizePerScene<Value>(compute: (scene: Scene) => Value): (scene: Scene) => Value {
  const known = new WeakMap<Scene, Value>();
  return (scene) => {
    if (!known.has(scene)) known.set(scene, compute(scene));
    return known.get(scene) as Value;
  };
}
