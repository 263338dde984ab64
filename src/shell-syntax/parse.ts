import { Bash } from 'just-bash/browser';

export type ShellScript = ReturnType<Bash['transform']>['ast'];

const parser = new Bash({ commands: [] });

/** Parses without running anything. Throws on a syntax error. */
export function parseShell(line: string): ShellScript {
  return parser.transform(line).ast;
}
