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

export const USAGE_ERROR = 129;

/** Git goes on to list every option, most of which are not modelled, so only this line is shown. */
export const usage = (synopsis: string) => new GitError(`usage: ${synopsis}`, USAGE_ERROR);

/**
 * The error for something that is not modelled. It avoids status 1, which means "there are
 * differences" to `git diff --quiet`.
 */
export const notModelled = (what: string, advice = '') =>
  new GitError(`git: ${what} is not modelled in this sandbox. ${advice}`.trimEnd(), 128);
