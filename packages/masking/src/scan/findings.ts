import { NODE, type Tree } from "../formats/tree.ts";
import type { Span } from "../span.ts";
import type { Base64Text } from "../text/base64.ts";

/** What the scan found in a text: spans in order of their start, or else the JSON or the base64 that it holds. */
export type Findings = readonly Span[] | TreeFindings | Base64Findings;

/** A run of base64, and what its text holds. */
export interface ScannedRun extends Base64Text {
  readonly findings: Findings;
}

/** What was found in a text that has base64 in it. */
export class Base64Findings {
  readonly spans: readonly Span[];
  readonly runs: readonly ScannedRun[];

  constructor(spans: readonly Span[], runs: readonly ScannedRun[]) {
    this.spans = spans;
    this.runs = runs;
  }
}

/** What was found in the keys and values of a tree. Most have nothing, and take no room. */
export class TreeFindings<Scanned extends Tree = Tree> {
  readonly tree: Scanned;
  readonly #nodes: number[] = [];
  readonly #findings: Findings[] = [];

  constructor(tree: Scanned) {
    this.tree = tree;
  }

  /** Nodes are added in order. */
  add(node: number, findings: Findings): void {
    if (isSpans(findings) && findings.length === 0) return;
    this.#nodes.push(node);
    this.#findings.push(findings);
  }

  /** Gives a function that gives each node's findings. It must be asked about every key and value, in order. */
  createReader(): (node: number) => Findings | undefined {
    let next = 0;
    return (node) => (this.#nodes[next] === node ? this.#findings[next++] : undefined);
  }
}

/** Whether findings are only spans. */
export function isSpans(findings: Findings): findings is readonly Span[] {
  return Array.isArray(findings);
}

/** Whether a node is a key, a string or a number. */
export function holdsText(tree: Tree, node: number): boolean {
  const type = tree.typeAt(node);
  return type === NODE.key || type === NODE.string || type === NODE.number;
}
