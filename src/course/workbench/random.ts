import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const WORDS =
  `acorn amber anchor aspen badger basil birch canyon cedar clover comet coral dune ember
  fern fjord flint harbour hazel heron island juniper kelp lagoon lantern maple meadow moss nectar
  olive orchid otter pebble quartz raven reef saffron tulip walnut willow`.split(/\s+/);

/** The values in a check, which differ from run to run so that no answer can be hard-coded. */
export class Random {
  readonly #seed: string;
  #draws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** Hexadecimal digits, for an id. */
  digits(count: number): string {
    return bytesToHex(sha256(utf8ToBytes(`${this.#seed} ${this.#draws++}`))).slice(0, count);
  }

  /** A whole number from `min` to `max`, inclusive. */
  integer(min: number, max: number): number {
    return min + (parseInt(this.digits(8), 16) % (max - min + 1));
  }

  /**
   * A word such as `otter_4k`. The number makes it unique, and the last letter keeps it from being
   * the start of `otter_42k`, so that a check can search for it with `includes`.
   */
  name(): string {
    return `${this.#word()}_${this.#draws}${this.#word().slice(0, 1)}`;
  }

  fileName(extension = 'txt'): string {
    return `${this.name()}.${extension}`;
  }

  /** A short line of plain words, with no line break. No two are the same. */
  sentence(): string {
    return `The ${this.#word()} by the ${this.#word()} is called ${this.name()}.`;
  }

  #word(): string {
    return WORDS[this.integer(0, WORDS.length - 1)] ?? '';
  }
}
