import { Bash } from 'just-bash/browser';
import type { ShellScript, Statement } from './syntax-tree.ts';

/** Turns a syntax tree back into a command line. */
export function printShell(statements: Statement[]): string {
  // just-bash does not export its printer, but it prints whatever tree a plugin returns.
  const printer = new Bash({ commands: [] });
  const ast: ShellScript = { type: 'Script', statements };
  printer.registerTransformPlugin({ name: 'print', transform: () => ({ ast }) });
  return printer.transform('').script;
}
