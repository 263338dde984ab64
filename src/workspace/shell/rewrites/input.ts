// Rewrites of `< file`.
import {
  nodesOf,
  replaceCommands,
  statementOf,
  type CommandNode,
  type Redirect,
  type ShellScript,
} from '../../../shell-syntax/syntax-tree.ts';
import { literalName, literalTarget } from '../../../shell-syntax/words.ts';

const isInput = ({ fd, operator }: Redirect) => !fd && operator === '<';

/** just-bash has no /dev/stdin, and `< /dev/stdin` changes nothing. */
export function dropStdinRedirects(ast: ShellScript): void {
  for (const { commands } of nodesOf(ast, 'Pipeline')) {
    for (const command of commands) {
      command.redirections = command.redirections.filter(
        (redirect) => !isInput(redirect) || literalTarget(redirect) !== '/dev/stdin',
      );
    }
  }
}

/**
 * just-bash ignores `< file` if the file is empty, so `wc -l < empty` in a loop would count the
 * loop's own input. It gets `{ wc -l; } < empty` right.
 */
export function groupInputRedirects(ast: ShellScript): void {
  replaceCommands(ast, withInputOnGroup);
}

function withInputOnGroup(command: CommandNode): CommandNode {
  // `$(< file)` has no command, and `exec < file` changes the shell itself.
  if (command.type !== 'SimpleCommand' || !command.name || literalName(command) === 'exec')
    return command;
  const inputs = command.redirections.filter(isInput);
  const hasHereText = command.redirections.some(({ operator }) => operator.startsWith('<<'));
  if (inputs.length === 0 || hasHereText) return command;
  command.redirections = command.redirections.filter((redirect) => !isInput(redirect));
  return { type: 'Group', body: [statementOf(command)], redirections: inputs };
}
