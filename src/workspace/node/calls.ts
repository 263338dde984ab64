import { join } from 'pathe';
import type { Workspace } from '../workspace.ts';
import { explainMissing } from './builtins.ts';
import type { EventLoop, Task } from './event-loop.ts';
import { fileCalls } from './file-calls.ts';
import { lineIn, PROGRAM_FILE, type Lifetime } from './lifetime.ts';
import { explainUncaught } from './limits.ts';
import type { NodeProcess } from './process.ts';
import type { Calls } from './protocol.ts';
import { taskMakers } from './tasks.ts';
import { TEXT_CALLS } from './text-calls.ts';

const UNSETTLED_AWAIT = 13;

/** Everything that a program can do outside QuickJS. */
export function hostCalls(
  workspace: Workspace,
  process: NodeProcess,
  lifetime: Lifetime,
  loop: EventLoop,
): Calls {
  const { root, clock, files } = workspace;
  const makers = taskMakers(workspace, process, lifetime);
  return {
    ...fileCalls(files),
    ...TEXT_CALLS,
    describeProcess: () => ({
      argv: ['/usr/bin/node', join(root, PROGRAM_FILE), ...process.args],
      env: process.env,
      cwd: root,
    }),
    now() {
      lifetime.spend('clockReadings');
      return clock.now();
    },
    random: Math.random,
    write(stream, text) {
      if (lifetime.spend('writes') && lifetime.spend('printedCharacters', text.length))
        process.write(stream, text);
    },
    startTask(name, args) {
      const task: Task = Reflect.apply(makers[name], undefined, args);
      return lifetime.exit ? 0 : loop.start(task);
    },
    cancelTask: (id) => loop.cancel(id),
    refTask: (id, referenced) => loop.ref(id, referenced),
    exit: (exitCode) => lifetime.end({ exitCode: exitCode & 0xff }),
    uncaught: (message, stack) =>
      lifetime.fail({ ...explainUncaught(message), line: lineIn(stack) }),
    hang: (message, stack) => lifetime.fail({ kind: 'hang', message, line: lineIn(stack) }),
    unsettled: (message, stack) =>
      lifetime.fail({ kind: 'uncaught', message, line: lineIn(stack) }, UNSETTLED_AWAIT),
    unavailable(name, owner, available, stack) {
      const message = explainMissing(name, owner, available);
      lifetime.fail({ kind: 'unavailable', message, line: lineIn(stack) });
    },
  };
}
