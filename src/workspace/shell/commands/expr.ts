import { defineCommand, type Command } from 'just-bash/browser';
import { notModelled } from '../../utilities/errors.ts';
import { runOriginal } from './context.ts';

/** just-bash's expr reads a pattern in another dialect, in which `\(` is no group. */
export const expr: Command = defineCommand('expr', async (args, context) => {
  if (args.includes(':') || args[0] === 'match') throw notModelled('matching a pattern');
  return runOriginal(context, args);
});
