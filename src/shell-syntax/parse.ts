// Turns a command line into a syntax tree. The parser is large, so code that runs before the first
// command should import this lazily. A bundle gets the parser without the rest of just-bash: see
// scripts/build/shell-parser.ts.
import { parse } from 'just-bash';
import type { ShellScript, SimpleCommand } from './syntax-tree.ts';

/** Parses without running anything. Throws on a syntax error. */
export function parseShell(line: string): ShellScript {
  return parse(line);
}

/** Builds a node from the text of one simple command, for code that rewrites a tree. */
export function parseCommand(text: string): SimpleCommand {
  const command = parseShell(text).statements[0]?.pipelines[0]?.commands[0];
  if (command?.type !== 'SimpleCommand') throw new Error(`This is not a simple command: ${text}`);
  return command;
}
