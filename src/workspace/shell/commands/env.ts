// just-bash's `env` sets its variables without exporting them, so the program that it starts never
// sees them. This version exports them, and like the real one it knows only exported variables.
import { defineCommand, type Command } from 'just-bash/browser';
import {
  allOperands,
  readArguments,
  type ArgumentSyntax,
} from '../../../shell-syntax/arguments.ts';
import { exitWith } from '../../exit.ts';
import { runOriginal } from './context.ts';
import { runCommand } from './run-command.ts';

const USAGE_ERROR = 125;
const UNSET = ['-u', '--unset'];
const START_EMPTY = ['-i', '--ignore-environment'];
const SYNTAX: ArgumentSyntax = {
  valueKind: (flag) => (UNSET.includes(flag) ? 'required' : 'none'),
  optionsFirst: true,
};

export const env: Command = defineCommand('env', async (args, context) => {
  const parsed = readArguments(args, SYNTAX);
  const flags = parsed.options.map(({ flag }) => flag);
  if (flags.some((flag) => !UNSET.includes(flag) && !START_EMPTY.includes(flag)))
    return runOriginal(context, args);

  if (parsed.options.some(({ flag, value }) => UNSET.includes(flag) && value === undefined))
    return exitWith(USAGE_ERROR, "env: option requires an argument -- 'u'\n");

  const argv = allOperands(parsed);
  // A lone dash is an older way to write -i.
  const hasDash = argv[0] === '-';
  if (hasDash) argv.shift();
  const startsEmpty = hasDash || flags.some((flag) => START_EMPTY.includes(flag));
  const variables = new Map(Object.entries(startsEmpty ? {} : (context.exportedEnv ?? {})));
  for (const { value } of parsed.options) if (value) variables.delete(value);

  while (argv[0]?.includes('=')) {
    const [name = '', ...value] = argv.shift()?.split('=') ?? [];
    variables.set(name, value.join('='));
  }
  if (argv.length > 0) return runCommand(context, argv, { env: Object.fromEntries(variables) });
  const stdout = [...variables].map(([name, value]) => `${name}=${value}\n`).join('');
  return { stdout, stderr: '', exitCode: 0 };
});

/** No job here is ever hung up on, so this only runs its command. */
export const nohup: Command = defineCommand('nohup', (args, context) => runCommand(context, args));
