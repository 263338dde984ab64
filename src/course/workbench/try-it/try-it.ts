import type { LiveConnection } from '../../../models/anthropic/options.ts';
import type { Objection } from '../../../models/messages-api/objection.ts';
import { isSameWording } from '../../../models/scripted/wording.ts';
import { rootOf } from '../../../runtime/plan.ts';
import type { Platform } from '../../../runtime/platform.ts';
import { messageOf } from '../../../text/error-message.ts';
import { realClock } from '../../../workspace/clock.ts';
import type { Machine } from '../machine.ts';
import { Random } from '../random.ts';
import { recordRun, type Api } from '../record-run.ts';
import type { RunRecord } from '../record.ts';
import { sandboxMachine } from '../sandbox-machine.ts';
import { ScriptedApi } from '../scripted-api.ts';
import { EventRecorder } from './event-recorder.ts';
import type { TryItEvent } from './events.ts';
import { LiveApi } from './live-api.ts';
import { scriptFor } from './task-script.ts';
import type { Task } from './task.ts';

const PROJECT = 'slugs';

/** A run so far. It is plain data, so it can go from the worker to the page. */
export interface Progress {
  run: RunRecord;
  events: TryItEvent[];
}

export interface TryItSetup {
  source: string;
  /** What the learner typed. */
  task: string;
  /** The tasks that have a script. */
  tasks: readonly Task[];
  platform: Platform;
  /** With this, a real model drives the harness in place of a script. */
  live?: LiveConnection;
  signal: AbortSignal;
  answer(question: string): Promise<string>;
  onProgress?(progress: Progress): void;
}

/** Runs the learner's harness on one task, in a fresh copy of the project. */
export async function tryIt(setup: TryItSetup): Promise<Progress> {
  const { source, task, live, signal } = setup;
  const known = setup.tasks.find(({ text }) => isSameWording(text, task));
  const machine = await machineFor(setup, known);
  const recorder = new EventRecorder(task);
  const { events } = recorder;

  const now = () => machine.now();
  const onObjection = (objection: Objection) => recorder.objected(objection);
  const api: Api = live
    ? new LiveApi(live, onObjection)
    : new ScriptedApi(scriptFor(task, known), { random: new Random(task), now, onObjection });

  // If the API cannot answer, as at a cap, the run ends. The program could otherwise try for ever.
  const halt = new AbortController();
  const respond: Api['respond'] = async (request, requestSignal) => {
    try {
      const received = recorder.sent(request, now());
      const response = await api.respond(request, requestSignal);
      received(response, now());
      return response;
    } catch (error) {
      if (!requestSignal.aborted) halt.abort(error);
      throw error;
    }
  };

  const run = await recordRun(machine, {
    source,
    task,
    api: { key: api.key, respond },
    signal: AbortSignal.any([signal, halt.signal]),
    async answer(question) {
      const line = await setup.answer(question);
      recorder.answered(question, line);
      return line;
    },
    onChange: (run) => setup.onProgress?.({ run, events }),
  });
  if (halt.signal.aborted)
    run.exit = { exitCode: 1, error: { kind: 'limit', message: messageOf(halt.signal.reason) } };
  return { run, events };
}

async function machineFor({ platform, live }: TryItSetup, task?: Task): Promise<Machine> {
  const machine = sandboxMachine(platform.hosts, {
    root: rootOf(PROJECT),
    snapshot: await platform.loadProject(PROJECT),
    clock: live ? realClock : undefined,
  });
  for (const [path, text] of Object.entries(task?.files ?? {})) machine.write(path, text);
  return machine;
}
