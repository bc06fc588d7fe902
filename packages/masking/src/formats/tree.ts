/** What a node is. An object's children are its keys, each followed by its value. */
export const NODE = {
  object: 0,
  list: 1,
  key: 2,
  /** In place of a key, for the text of an element itself: `Ann` in `<name lang="en">Ann</name>`. */
  noKey: 3,
  string: 4,
  number: 5,
  /** A value without quotes, which reaches to the end of its line at most. */
  bare: 6,
  /** `true`, `false`, `null`, or whatever else holds no data. */
  other: 7,
} as const;

/** One of {@link NODE}. */
export type NodeType = (typeof NODE)[keyof typeof NODE];

/** Readers nest no deeper, since the walk over a tree is recursive. */
export const MAX_DEPTH = 256;

const NUMBERS_PER_NODE = 3;

/**
 * The structure of a text, whatever its format. A node is a number, and nodes are numbered in the order of the text.
 * They lie in one typed array, since a reply can have ten million.
 */
export class Tree {
  readonly source: string;
  size = 0;
  /** Each node's type, start and end. A container's end is the node after its last descendant. */
  #nodes: Int32Array;

  /** @param capacity How many nodes to expect. Memory that is never written to costs nothing. */
  constructor(source: string, capacity = 16) {
    this.source = source;
    this.#nodes = new Int32Array(capacity * NUMBERS_PER_NODE);
  }

  /** Adds a node after all others. A container takes the nodes that follow, until it is closed. */
  add(type: NodeType, start = 0, end = 0): number {
    const at = this.size * NUMBERS_PER_NODE;
    if (at === this.#nodes.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.#nodes);
      this.#nodes = larger;
    }
    this.#nodes[at] = type;
    this.#nodes[at + 1] = start;
    this.#nodes[at + 2] = end;
    return this.size++;
  }

  close(container: number): void {
    this.#nodes[container * NUMBERS_PER_NODE + 2] = this.size;
  }

  typeAt(node: number): NodeType {
    return this.#nodes[node * NUMBERS_PER_NODE] as NodeType;
  }

  isContainer(node: number): boolean {
    return this.typeAt(node) <= NODE.list;
  }

  /** Where a key or a value starts in the source, after any quote. */
  startAt(node: number): number {
    return this.#nodes[node * NUMBERS_PER_NODE + 1] ?? 0;
  }

  endAt(node: number): number {
    return this.#nodes[node * NUMBERS_PER_NODE + 2] ?? 0;
  }

  textAt(node: number): string {
    return this.source.slice(this.startAt(node), this.endAt(node));
  }

  /** The node after this one and its descendants. */
  after(node: number): number {
    return this.isContainer(node) ? this.endAt(node) : node + 1;
  }

  /** The first children of a container. */
  listChildren(container: number, limit: number): number[] {
    const children: number[] = [];
    const end = this.after(container);
    for (let node = container + 1; node < end && children.length < limit; node = this.after(node)) children.push(node);
    return children;
  }
}
