// The sandbox's stand-in for Node. docs/node.md says what it has, and how it differs.
import { join } from 'pathe';
import type { Workspace } from '../workspace.ts';
import { hostCalls } from './calls.ts';
import { loadCompiler } from './compile.ts';
import { EventLoop } from './event-loop.ts';
import { Interpreter } from './interpreter.ts';
import { Lifetime, PROGRAM_FILE } from './lifetime.ts';
import type { NodeExit, NodeProcess } from './process.ts';

const NEVER_ENDS = 'The program is waiting for a command that never ends.';

/** Runs a program to its end. It rejects only if the stand-in itself cannot be loaded. */
export async function runNode(workspace: Workspace, process: NodeProcess): Promise<NodeExit> {
  const { hosts } = workspace;
  const [compiler, quickJS] = await Promise.all([loadCompiler(hosts), hosts.loadQuickJS()]);
  const compiled = compiler.program(process.source);
  if ('error' in compiled) return { exitCode: 1, error: compiled.error };

  const lifetime = new Lifetime();
  const loop = new EventLoop(workspace.clock, lifetime.signal);
  const interpreter = await Interpreter.start(quickJS, compiler, {
    code: importMeta(workspace.root) + compiled.code,
    calls: hostCalls(workspace, process, lifetime, loop),
    lifetime,
  });

  const interrupt = () =>
    lifetime.fail({ kind: 'interrupted', message: 'The program was stopped.' });
  if (process.signal.aborted) interrupt();
  process.signal.addEventListener('abort', interrupt, { signal: lifetime.signal });

  interpreter.enter('start', PROGRAM_FILE);
  while (!lifetime.exit) {
    interpreter.enter('checkRejections');
    const event = loop.isAlive ? loop.take() : undefined;
    if (event) interpreter.enter('deliver', event);
    else if (!loop.isAlive) interpreter.enter('finish');
    else if (!(await loop.wait())) lifetime.fail({ kind: 'hang', message: NEVER_ENDS });
  }
  interpreter.release();
  await loop.drain();
  return lifetime.exit;
}

/** Writes a statement that fills in `import.meta`. It has no line break, so no line moves. */
function importMeta(dirname: string): string {
  const filename = join(dirname, PROGRAM_FILE);
  const meta = { main: true, url: `file://${filename}`, filename, dirname };
  return `Object.assign(import.meta, ${JSON.stringify(meta)});`;
}
