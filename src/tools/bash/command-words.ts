import type { CommandNode, Statement } from '../../shell-syntax/syntax-tree.ts';
import { literalText } from '../../shell-syntax/words.ts';

/** A command's words. One that is only known once the shell has expanded it is undefined. */
export type Words = (string | undefined)[];

export function wordsOf(command: CommandNode): Words {
  if (command.type !== 'SimpleCommand' || !command.name) return [];
  return [command.name, ...command.args].map(literalText);
}

export async function statementsOf(line: string): Promise<Statement[]> {
  const { parseShell } = await import('../../shell-syntax/parse.ts');
  try {
    return parseShell(line).statements;
  } catch {
    // The shell has already reported the syntax error, and it ran nothing.
    return [];
  }
}
