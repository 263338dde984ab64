// Turns a command line into a syntax tree, and back. This module pulls in all of just-bash, so
// code that runs before the first command should import it lazily.
import { Bash } from 'just-bash/browser';
import type { ShellScript, SimpleCommand, Statement } from './syntax-tree.ts';

const parser = new Bash({ commands: [] });

/** Parses without running anything. Throws on a syntax error. */
export function parseShell(line: string): ShellScript {
  return parser.transform(line).ast;
}

/** Builds a node from the text of one simple command, for code that rewrites a tree. */
export function parseCommand(text: string): SimpleCommand {
  const command = parseShell(text).statements[0]?.pipelines[0]?.commands[0];
  if (command?.type !== 'SimpleCommand') throw new Error(`This is not a simple command: ${text}`);
  return command;
}

export function printShell(statements: Statement[]): string {
  // just-bash does not export its printer, but it prints whatever tree a plugin returns.
  const printer = new Bash({ commands: [] });
  const ast: ShellScript = { type: 'Script', statements };
  printer.registerTransformPlugin({ name: 'print', transform: () => ({ ast }) });
  return printer.transform('').script;
}
