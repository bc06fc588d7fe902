import { type Field, NO_FIELD } from "../fields/field-rules.ts";
import { mayBeJson, readJson } from "../formats/json.ts";
import { NODE, type Tree } from "../formats/tree.ts";
import { ValueTree } from "../formats/value.ts";
import type { DataShape } from "../masker.ts";
import type { MaskingProfile } from "../profile/masking-profile.ts";
import { NOTHING, type Span } from "../span.ts";
import { countWork, isStepOver, type Steps } from "../steps.ts";
import { findBase64Texts, mayHoldBase64 } from "../text/base64.ts";
import { byStart, KEEP, memoize } from "../text/spans.ts";
import { FieldWalk } from "./assign-fields.ts";
import { Base64Findings, type Findings, type ScannedRun, TreeFindings } from "./findings.ts";
import { findWholeValue, getKeyField, TextScanner } from "./text-scanner.ts";

/** JSON in base64 in JSON is three layers. Past this many, a text is taken as it is. */
const MAX_LAYERS = 12;

/** A key such as `firstName` or `node_id`, which has no layers. */
const PLAIN_KEY = /^\w{1,40}$/;

/** With this field, nothing is looked for, and a scan only opens the layers. */
export const SKIPPED: Field = { role: "skip" };

/** Is told of each span to hide, with the text that it is in. */
export type OnFound = (text: string, span: Span) => void;

/** The first pass over a value. It opens the JSON and the base64 in its strings, and finds personal data in each. */
export class Scanner {
  readonly #profile: MaskingProfile;
  readonly #texts: TextScanner;
  readonly #onFound: OnFound;
  readonly #isHarmlessKey = memoize(
    (key) => PLAIN_KEY.test(key) && this.#texts.scanQuickly(key, getKeyField(key, NO_FIELD))?.length === 0,
  );

  constructor(profile: MaskingProfile, onFound: OnFound = () => {}) {
    this.#profile = profile;
    this.#texts = new TextScanner(profile);
    this.#onFound = onFound;
  }

  scanValue(value: unknown, field: Field, shape?: DataShape): Steps<TreeFindings<ValueTree>> {
    return this.#scanTree(new ValueTree(value), field, shape, 0);
  }

  *#scanTree<Scanned extends Tree>(
    tree: Scanned,
    root: Field,
    shape: DataShape | undefined,
    layer: number,
  ): Steps<TreeFindings<Scanned>> {
    const found = new TreeFindings(tree);
    const walk = new FieldWalk(tree, this.#profile.fields, (node, parent) => {
      const type = tree.typeAt(node);
      if (type === NODE.number && parent.kind === undefined && parent.role !== "skip") return undefined;
      const text = tree.textAt(node);
      if (type === NODE.key && parent.role !== "skip" && this.#isHarmlessKey(text)) return undefined;
      const field = type === NODE.key ? getKeyField(text, parent) : parent;
      const spans = this.#scanQuickly(text, type, field);
      if (!spans) return this.#addLater(found, node, this.#scanText(text, field, walk.shape, layer));
      for (const span of spans) this.#note(text, span);
      found.add(node, spans);
      countWork(text.length);
      return undefined;
    });
    yield* walk.walk(0, root, shape) ?? [];
    return found;
  }

  *#addLater(found: TreeFindings, node: number, steps: Steps<Findings>): Steps {
    found.add(node, yield* steps);
  }

  /** Most keys and values are short and plain. They are done without the cost of steps. */
  #scanQuickly(text: string, type: number, field: Field): readonly Span[] | undefined {
    if (type === NODE.number) {
      const span = findWholeValue(text, field);
      return span ? [span] : NOTHING;
    }
    if (mayBeJson(text) || mayHoldBase64(text)) return undefined;
    const spans = this.#texts.scanQuickly(text, field);
    return spans && spans.length > 1 ? spans.toSorted(byStart) : spans;
  }

  *#scanText(text: string, field: Field, shape: DataShape | undefined, layer: number): Steps<Findings> {
    if (isStepOver(text.length)) yield;
    const mayOpen = layer < MAX_LAYERS;
    const tree = mayOpen ? yield* readJson(text) : undefined;
    if (tree) return yield* this.#scanTree(tree, field, shape, layer + 1);

    const quick = this.#texts.scanQuickly(text, field);
    const spans = [...(quick ?? [])];
    if (!quick) yield* this.#texts.scan(text, field, (span) => spans.push(span));
    spans.sort(byStart);
    for (const span of spans) {
      this.#note(text, span);
      if (isStepOver()) yield;
    }
    const runs = mayOpen ? yield* this.#scanBase64(text, spans, field, layer) : [];
    return runs.length > 0 ? new Base64Findings(spans, runs) : spans;
  }

  /** A run that is hidden whole, as a token or a password is, stays closed. */
  *#scanBase64(text: string, spans: readonly Span[], field: Field, layer: number): Steps<ScannedRun[]> {
    const runs: ScannedRun[] = [];
    let next = 0;
    let reach = { hidden: 0, kept: 0 };
    for (const run of yield* findBase64Texts(text)) {
      for (let span = spans[next]; span && span.start <= run.start; span = spans[++next]) {
        const key = span.kind === KEEP ? "kept" : "hidden";
        reach = { ...reach, [key]: Math.max(reach[key], span.end) };
      }
      const isKept = reach.kept >= run.end;
      if (reach.hidden >= run.end && !isKept) continue;
      const findings = yield* this.#scanText(run.text, isKept ? SKIPPED : field, undefined, layer + 1);
      runs.push({ ...run, findings });
    }
    return runs;
  }

  #note(text: string, span: Span): void {
    if (span.kind !== KEEP) this.#onFound(text, span);
  }
}
