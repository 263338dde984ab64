import { explainLimit, LIMITS, type Limit } from './limits.ts';
import type { NodeExit, ProgramError } from './process.ts';

/** The name that the program has in stack traces. */
export const PROGRAM_FILE = 'agent.ts';

const EXIT_CODES: Partial<Record<ProgramError['kind'], number>> = { interrupted: 130 };

/** Finds the innermost line of the program's own in a stack trace. */
export function lineIn(stack: string): number | undefined {
  const [, line] = /\bagent\.ts:(\d+)/.exec(stack) ?? [];
  return line === undefined ? undefined : Number(line);
}

/** Counts what a program uses, and records how it ended. Only the first ending counts. */
export class Lifetime {
  exit?: NodeExit;
  /** Finds the line that is running now. */
  locate: () => number | undefined = () => undefined;
  readonly #ended = new AbortController();
  readonly #used = new Map<Limit, number>();

  get signal(): AbortSignal {
    return this.#ended.signal;
  }

  end(exit: NodeExit): void {
    this.exit ??= exit;
    this.#ended.abort();
  }

  fail({ line, ...error }: ProgramError, exitCode = EXIT_CODES[error.kind] ?? 1): void {
    this.end({ exitCode, error: line === undefined ? error : { ...error, line } });
  }

  /** Returns whether the program may go on. */
  spend(limit: Limit, amount = 1): boolean {
    const used = (this.#used.get(limit) ?? 0) + amount;
    this.#used.set(limit, used);
    if (used > LIMITS[limit] && !this.exit)
      this.fail({ kind: 'limit', message: explainLimit(limit), line: this.locate() });
    return !this.exit;
  }
}
