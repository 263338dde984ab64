// A scripted model fills its window by reading files. Each program cuts results at a length of its
// own, so the script measures one read, and works out from that how many to ask for.
import { respondWith, use, type Random, type Received, type Scene, type Steps } from '#workbench';

const FIRST_FILE_LENGTH = 12_000;
const FILLER = 'This line only takes up room in the window, as most lines of most files do.\n';

export const inTokens = (count: number) => `${count.toLocaleString('en')} tokens`;

/** The line is at both ends, so that it is in the result whichever end a program keeps. */
export function textOfLength(line: string, length: number): string {
  const lines = Math.floor((length - 2 * (line.length + 1)) / FILLER.length);
  return `${line}\n${FILLER.repeat(Math.max(0, lines))}${line}\n`;
}

/** Whether the model would find this text anywhere in the request. */
export const holds = ({ request }: Received, text: string) =>
  JSON.stringify([request.system, request.messages]).includes(text);

export class Reader {
  /** A line from each file that has been asked for, oldest first. */
  readonly lines: string[] = [];
  readonly #random: Random;
  readonly #scene: Scene;
  #fileLength = FIRST_FILE_LENGTH;
  #tokensPerRead = Infinity;

  constructor(random: Random, scene: Scene) {
    this.#random = random;
    this.#scene = scene;
  }

  /** Reads one file, to learn how much of a file this program lets through. */
  *measure(first: Received): Steps<Received> {
    const next = yield* respondWith(this.#readNewFile());
    this.#fileLength = Math.min(FIRST_FILE_LENGTH, next.results[0]?.text.length ?? 0);
    // The floor keeps the number of calls in bounds if the read brought back next to nothing.
    this.#tokensPerRead = Math.max(next.tokens - first.tokens, 200);
    return next;
  }

  /** A response whose calls and results will add about this many tokens. */
  readsWorth(tokens: number) {
    const length = Math.max(1, Math.round(tokens / this.#tokensPerRead));
    return { content: Array.from({ length }, () => this.#readNewFile()) };
  }

  #readNewFile() {
    const [path, line] = [this.#random.fileName(), this.#random.sentence()];
    this.#scene.machine.write(path, textOfLength(line, this.#fileLength));
    this.lines.push(line);
    return use('read_file', { path });
  }
}
