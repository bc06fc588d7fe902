import type { SurfaceView } from "@yamkit/core";
import type { Trace } from "@yamkit/surface";
import { Scene } from "@yamkit/surface/scene";
import { bind } from "../binding/bind.ts";
import type { Binding, Purpose } from "../binding/binding.ts";
import type { KnownValues } from "./placeholders.ts";

const MAX_VIEWS = 8;
const MAX_VALUES = 200;

/** No later step will repeat a longer text. */
const MAX_VALUE_LENGTH = 2000;

/** What the recorder remembers about a session. None of it is written. */
export class SessionMemory implements KnownValues {
  readonly secrets = new Map<string, string>();
  readonly reads = new Map<string, string>();
  readonly restored = new Map<string, string>();
  /** Who has called, as JSON. */
  readonly actors = new Set<string>();
  /** The texts in the last request, which its response may only be repeating. */
  lastSent: readonly string[] = [];
  hasActedSinceRead = false;
  #typed: readonly string[] = [];
  /** The latest first. */
  #views: readonly SurfaceView[] = [];
  #readCount = 0;

  addTyped(text: string): void {
    if (text.length <= MAX_VALUE_LENGTH) this.#typed = [...this.#typed, text].slice(-MAX_VALUES);
  }

  /** Gives the name by which later lines refer to a value that was read. */
  addRead(value: string): string {
    const known = this.reads.get(value);
    if (known !== undefined) return known;
    this.#readCount++;
    const name = `value${this.#readCount}`;
    if (value.length <= MAX_VALUE_LENGTH) this.reads.set(value, name);
    for (const old of [...this.reads.keys()].slice(0, -MAX_VALUES)) this.reads.delete(old);
    return name;
  }

  addViews(traces: readonly Trace[]): void {
    this.#views = [...traces.map(({ view }) => view).reverse(), ...this.#views].slice(0, MAX_VIEWS);
  }

  forgetViews(): void {
    this.#views = [];
  }

  /** A step's element as it was before the step. One that was checked to be gone is described as it was last seen. */
  bindElement(trace: Trace | undefined, purpose: Purpose): Binding | undefined {
    if (trace?.goneElement !== undefined) return this.#bind(trace.goneElement, this.#views, purpose);
    return trace?.element === undefined ? undefined : this.#bind(trace.element, [trace.view], purpose);
  }

  /** Where a drag ended, as it was before. */
  bindDropTarget(trace: Trace | undefined): Binding | undefined {
    return trace?.onto === undefined ? undefined : this.#bind(trace.onto, [trace.view], "action");
  }

  #bind(id: string, views: readonly SurfaceView[], purpose: Purpose): Binding | undefined {
    const supplied = [...this.#typed, ...this.restored.keys(), ...this.reads.keys()];
    for (const view of views) {
      const scene = new Scene(view);
      const node = scene.get(id);
      if (node) return bind(node, scene, { purpose, supplied });
    }
    return undefined;
  }
}
