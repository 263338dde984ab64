// Numbers ids in the order in which they are first met. A gigabyte of transcripts has half a million of
// them. As the keys of a `Map` they take more memory, and the garbage collector has to copy and trace
// each one, so this is a hash table whose keys are bytes in one array.
import { withRoom } from './with-room.ts';

/** Comes before the two bytes of a character that does not fit in one. */
const WIDE = 0xff;
const FNV_PRIME = 0x01000193;

export class IdIndex {
  #size = 0;
  /** The ids, one after another. Id number `n` runs from `#starts[n]` to `#starts[n + 1]`. */
  #bytes = new Uint8Array(64);
  #starts = new Int32Array(16);
  /** Each slot is two entries: an id's hash, and its number plus one. At most half are in use. */
  #slots = new Int32Array(16);
  /** The same id is often asked for several times in a row. */
  #lastId: string | undefined;
  #lastNumber = 0;

  get size(): number {
    return this.#size;
  }

  /** Returns whether the id is new. */
  add(id: string): boolean {
    return this.#size === this.numberOf(id);
  }

  /** Returns an id's number. A new id gets the next one, which is the size before it was added. */
  numberOf(id: string): number {
    if (id !== this.#lastId) this.#lastNumber = this.#find(id);
    this.#lastId = id;
    return this.#lastNumber;
  }

  #find(id: string): number {
    // The id is written after the known ones, where it is overwritten unless it proves to be new.
    const start = this.#starts[this.#size] ?? 0;
    const bytes = (this.#bytes = withRoom(this.#bytes, start + 3 * id.length));
    let end = start;
    let hash = 1;
    for (let index = 0; index < id.length; index++) {
      const code = id.charCodeAt(index);
      if (code >= WIDE) {
        bytes[end++] = WIDE;
        bytes[end++] = code >> 8;
      }
      bytes[end++] = code;
      hash = Math.imul(hash ^ code, FNV_PRIME);
    }
    // The low bits choose the slot, and the high ones are better mixed.
    hash ^= hash >>> 15;

    const slots = this.#slots;
    let slot = firstSlot(slots, hash);
    for (; slots[slot + 1] !== 0; slot = nextSlot(slots, slot)) {
      const known = (slots[slot + 1] ?? 0) - 1;
      if (slots[slot] === hash && this.#equals(known, start, end)) return known;
    }
    return this.#insert(slot, hash, end);
  }

  #insert(slot: number, hash: number, end: number): number {
    const size = ++this.#size;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = size;
    if (4 * size > this.#slots.length) this.#slots = doubled(this.#slots);
    this.#starts = withRoom(this.#starts, size + 1);
    this.#starts[size] = end;
    return size - 1;
  }

  #equals(known: number, start: number, end: number): boolean {
    const bytes = this.#bytes;
    let other = this.#starts[known] ?? 0;
    if (this.#starts[known + 1] !== other + end - start) return false;
    for (let index = start; index < end; index++) if (bytes[index] !== bytes[other++]) return false;
    return true;
  }
}

const firstSlot = (slots: Int32Array, hash: number) => (hash << 1) & (slots.length - 1);
const nextSlot = (slots: Int32Array, slot: number) => (slot + 2) & (slots.length - 1);

function doubled(slots: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * slots.length);
  for (let from = 0; from < slots.length; from += 2) {
    if (slots[from + 1] === 0) continue;
    let to = firstSlot(larger, slots[from] ?? 0);
    while (larger[to + 1] !== 0) to = nextSlot(larger, to);
    larger[to] = slots[from] ?? 0;
    larger[to + 1] = slots[from + 1] ?? 0;
  }
  return larger;
}
