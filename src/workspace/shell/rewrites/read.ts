// just-bash's `read` and `mapfile` store each byte as a character, so "É" would become "Ã‰". They
// are builtins and cannot be replaced, so each is followed by a command that decodes its variables.
import { Buffer } from 'buffer';
import { defineCommand, type Command } from 'just-bash/browser';
import { allOperands, readArguments } from '../../../shell-syntax/arguments.ts';
import { parseShell } from '../../../shell-syntax/parse.ts';
import {
  nodesOf,
  replaceCommands,
  type CommandNode,
  type ShellScript,
  type SimpleCommand,
} from '../../../shell-syntax/syntax-tree.ts';
import { isVariableName, literalName, literalText } from '../../../shell-syntax/words.ts';
import { exitWith } from '../../exit.ts';

const DECODE = '__decode';
const TAKES_VALUE = { read: /^-[adinNptu]$/, mapfile: /^-[cCdnOsu]$/ };

export function decodeWhatIsRead(ast: ShellScript): void {
  replaceCommands(ast, withDecoding);
}

function withDecoding(command: CommandNode): CommandNode {
  const variables = command.type === 'SimpleCommand' ? variablesOf(command) : undefined;
  if (!variables) return command;
  // A `read` that meets the end of its input fails, and still sets its variables.
  const body = parseShell(`: && ${DECODE} 0 ${variables} || ${DECODE} $? ${variables}`).statements;
  const [first] = nodesOf(body, 'Pipeline');
  if (first) first.commands = [command];
  return { type: 'Group', body, redirections: [] };
}

/** The arguments that tell `DECODE` what a command has set: some names, or an array and its items. */
function variablesOf(command: SimpleCommand): string | undefined {
  const builtin = literalName(command)?.replace('readarray', 'mapfile');
  if (builtin !== 'read' && builtin !== 'mapfile') return undefined;
  const parsed = readArguments(
    command.args.map((arg) => literalText(arg) ?? '?'),
    { valueKind: (flag) => (TAKES_VALUE[builtin].test(flag) ? 'required' : 'none') },
  );
  const names = allOperands(parsed).filter(isVariableName);
  const array =
    builtin === 'mapfile'
      ? (names[0] ?? 'MAPFILE')
      : parsed.options.find(({ flag }) => flag === '-a')?.value;
  if (array === undefined) return names.join(' ') || 'REPLY';
  return isVariableName(array) ? `-a ${array} "\${${array}[@]}"` : undefined;
}

export const decodeCommand: Command = defineCommand(DECODE, async ([status, ...args], context) => {
  const [flag, array = '', ...items] = args;
  const variables =
    flag === '-a'
      ? items.map((bytes, index) => ({ name: array, bytes, index: String(index) }))
      : args.map((name) => ({ name, bytes: context.env.get(name) ?? '', index: undefined }));
  for (const { name, bytes, index } of variables) {
    const text = Buffer.from(bytes, 'latin1').toString();
    const isUtf8 = Buffer.from(text).toString('latin1') === bytes;
    if (isUtf8 && text !== bytes) await context.assignShellVariable?.(name, text, index);
  }
  return exitWith(Number(status));
});
