import { Buffer } from 'buffer';
import type { ResolvedCommandContext } from 'just-bash/browser';
import { exitWith, NOT_FOUND } from '../../exit.ts';

/** just-bash represents each byte in a pipe as one character. */
export const stdinOf = (context: ResolvedCommandContext) =>
  Buffer.from(String(context.stdin), 'latin1');

/** Runs just-bash's own version of the command that is being replaced. */
export async function runOriginal(context: ResolvedCommandContext, args: string[]) {
  return (await context.origCommand?.(args)) ?? exitWith(NOT_FOUND);
}
