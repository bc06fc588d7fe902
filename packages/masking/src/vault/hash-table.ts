const NUMBERS_PER_SLOT = 3;
const FIRST_SLOT_COUNT = 64;

/** The table doubles when this share of its slots is taken. */
const MAX_LOAD = 0.7;

type Visit = (low: number, high: number, value: number) => void;

/**
 * Maps 64-bit hashes to numbers other than 0, by open addressing. A `Map` has no such key, and would take five times
 * the memory for the millions of phrases that one reply can have.
 */
export class HashTable {
  size = 0;
  /** Each slot has the two halves of a hash, and its value. */
  #slots = new Int32Array(FIRST_SLOT_COUNT * NUMBERS_PER_SLOT);
  #slotCount = FIRST_SLOT_COUNT;

  /** The value of a hash, or 0. */
  get(low: number, high: number): number {
    return this.#slots[this.#find(low, high) + 2] ?? 0;
  }

  set(low: number, high: number, value: number): void {
    const at = this.#find(low, high);
    if (this.#slots[at + 2] === 0) this.size++;
    this.#slots[at] = low;
    this.#slots[at + 1] = high;
    this.#slots[at + 2] = value;
    this.reserve(0);
  }

  forEach(visit: Visit): void {
    visitSlots(this.#slots, visit);
  }

  /** Makes room for that many more at once. Hashes that are added in the order of their slots would crowd a small table. */
  reserve(count: number): void {
    while (this.size + count > this.#slotCount * MAX_LOAD) this.#grow();
  }

  /** The slot that has a hash, or else the free one where it would go. */
  #find(low: number, high: number): number {
    const slots = this.#slots;
    const mask = this.#slotCount - 1;
    for (let slot = high & mask; ; slot = (slot + 1) & mask) {
      const at = slot * NUMBERS_PER_SLOT;
      if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slotCount *= 2;
    this.#slots = new Int32Array(this.#slotCount * NUMBERS_PER_SLOT);
    this.size = 0;
    visitSlots(old, (low, high, value) => this.set(low, high, value));
  }
}

function visitSlots(slots: Int32Array, visit: Visit): void {
  for (let at = 0; at < slots.length; at += NUMBERS_PER_SLOT) {
    const value = slots[at + 2] ?? 0;
    if (value !== 0) visit(slots[at] ?? 0, slots[at + 1] ?? 0, value);
  }
}
