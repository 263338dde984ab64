import { exitWith, type Exit } from '../exit.ts';

/** Ends a command. The message is all that it writes to standard error. */
export class GitError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number) {
    super(message);
    this.exitCode = exitCode;
  }

  toExit(): Exit {
    return exitWith(this.exitCode, this.message && `${this.message}\n`);
  }
}

export const fatal = (message: string) => new GitError(`fatal: ${message}`, 128);

export const failure = (message: string) => new GitError(`error: ${message}`, 1);

/**
 * The error for something that is not modelled. It avoids status 1, which means "there are
 * differences" to `git diff --quiet`.
 */
export const notModelled = (what: string, advice = '') =>
  new GitError(`git: ${what} is not modelled in this sandbox. ${advice}`.trimEnd(), 128);
