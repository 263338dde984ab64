import type { Workspace } from '../workspace.ts';
import type { Task } from './event-loop.ts';
import type { Lifetime } from './lifetime.ts';
import type { NodeProcess } from './process.ts';
import type { Tasks } from './protocol.ts';

export type TaskMakers = { [Name in keyof Tasks]: (...args: Parameters<Tasks[Name]>) => Task };

/** Describes each kind of task, and counts it against its limit. */
export function taskMakers(
  { clock, jobs }: Workspace,
  process: NodeProcess,
  lifetime: Lifetime,
): TaskMakers {
  return {
    turn() {
      lifetime.spend('turns');
      return { onClock: false, run: async () => undefined };
    },
    timer(ms) {
      lifetime.spend('timers');
      return { onClock: true, run: (signal) => clock.spawn((sleep) => sleep(ms, signal)) };
    },
    fetch(request) {
      lifetime.spend('requests');
      lifetime.spend('sentCharacters', request.body.length);
      return { onClock: false, run: (signal) => process.fetch(request, signal) };
    },
    readLine() {
      lifetime.spend('questions');
      return { onClock: false, run: () => process.readLine() };
    },
    command(command) {
      lifetime.spend('commands');
      return {
        onClock: true,
        outlivesCancel: true,
        run(signal) {
          const job = jobs.start(command);
          signal.addEventListener('abort', job.stop);
          return job.done;
        },
      };
    },
  };
}
