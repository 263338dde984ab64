import { counted } from '../../text/counted.ts';

/** Tells the user of something that was left out or guessed. The message is a whole sentence. */
export type Warn = (message: string) => void;

/** Gathers an import's warnings. One that comes up again is given once, with its first location. */
export class Warnings {
  readonly #found = new Map<string, { first: string; repeats: number }>();

  add(message: string, location: string): void {
    const known = this.#found.get(message);
    if (known) known.repeats++;
    else this.#found.set(message, { first: location, repeats: 0 });
  }

  list(): string[] {
    return [...this.#found].map(([message, { first, repeats }]) => {
      const others = repeats > 0 ? `, and ${counted(repeats, 'other place')}` : '';
      return `${message} See ${first}${others}.`;
    });
  }
}
