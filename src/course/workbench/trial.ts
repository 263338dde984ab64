// A trial is one run of the learner's program against a script. This module finds the faults that
// would fail any check, such as a crash or a rejected request, so that a check need only look for
// its own.
import { counted } from '../../text/counted.ts';
import type { NodeExit } from '../../workspace/node/process.ts';
import { CheckFailure } from './check-failure.ts';
import type { Machine } from './machine.ts';
import type { Received, Reply, Steps } from './model-script.ts';
import type { Random } from './random.ts';
import type { FileTexts } from './record.ts';
import { recordRun, type Api, type FinishedRun } from './record-run.ts';
import { ScriptedApi } from './scripted-api.ts';

/** The surroundings of a run, which a check can inspect while the program is running or afterwards. */
export interface Scene {
  machine: Machine;
  /** Each question that the program has asked so far, with what it printed just before. */
  questions: string[];
}

export interface Trial {
  /** The program's argument. Unless this is set, it is a random sentence. */
  task?: string;
  /** A path may lead out of the project, as `../secrets/key.txt` does. */
  files?: FileTexts;
  /** The target of each symbolic link, by its path. */
  links?: Record<string, string>;
  model(first: Received, scene: Scene): Steps<Reply> | Reply;
  /** What the user types at every question. Unless this is set, it is `y`. */
  answer?: string | ((question: string, scene: Scene) => string);
  /** Set this if the program may give up before the script ends, even by throwing an error. */
  mayGiveUp?: boolean;
}

export interface Outcome extends Scene {
  run: FinishedRun;
  stdout: string;
  /** All that the user sees: both streams, and the message of an error that ended the program. */
  output: string;
}

export interface TrialSetup {
  source: string;
  machine: Machine;
  random: Random;
  signal?: AbortSignal;
}

/** Returns what happened, and the fault that fails the check, if there was one. */
export async function runTrial(
  trial: Trial,
  { source, machine, random, signal }: TrialSetup,
): Promise<{ outcome: Outcome; fault?: string }> {
  const { task = random.sentence(), files = {}, links = {}, answer = 'y' } = trial;
  for (const [path, text] of Object.entries(files)) machine.write(path, text);
  for (const [path, target] of Object.entries(links)) machine.symlink(target, path);

  const scene: Scene = { machine, questions: [] };
  // The first fault stops the run, or else the program could catch it and carry on.
  const stop = new AbortController();
  const scripted = new ScriptedApi((first) => trial.model(first, scene), {
    random,
    now: () => machine.now(),
    onObjection: ({ explanation }) => stop.abort(new CheckFailure(explanation)),
  });
  const api: Api = {
    key: scripted.key,
    respond: (request) =>
      scripted.respond(request).catch((error: unknown) => {
        stop.abort(error);
        throw error;
      }),
  };

  const run = await recordRun(machine, {
    source,
    task,
    api,
    signal: signal ? AbortSignal.any([signal, stop.signal]) : stop.signal,
    async answer(question) {
      scene.questions.push(question);
      return typeof answer === 'string' ? answer : answer(question, scene);
    },
  });
  signal?.throwIfAborted();

  const outcome = { ...scene, run, ...printedBy(run) };
  if (!stop.signal.aborted) return { outcome, fault: faultInEnding(run, scripted, trial) };
  if (stop.signal.reason instanceof CheckFailure)
    return { outcome, fault: stop.signal.reason.message };
  throw stop.signal.reason;
}

function printedBy({ console, exit }: FinishedRun): Pick<Outcome, 'stdout' | 'output'> {
  const textFrom = (...streams: string[]) =>
    console.flatMap(({ stream, text }) => (streams.includes(stream) ? text : [])).join('');
  return {
    stdout: textFrom('stdout'),
    output: textFrom('stdout', 'stderr') + (exit.error?.message ?? ''),
  };
}

function faultInEnding(run: FinishedRun, api: ScriptedApi, trial: Trial): string | undefined {
  const { error } = run.exit;
  const reply = api.latestReply;
  if (error && error.kind !== 'uncaught') return describeError(error);
  if (trial.mayGiveUp && reply !== undefined) return undefined;
  if (error) return describeError(error);
  if (reply === undefined) return 'Your program ended without sending a request.';
  if (!api.isFinished) return `${describeReply(reply)}, and your program ended there.`;
  return undefined;
}

function describeError({ kind, message }: NonNullable<NodeExit['error']>): string {
  if (kind === 'syntax') return `Your program could not start: \`${message}\``;
  if (kind === 'uncaught') return `Your program ended with an error: \`${message}\``;
  return message;
}

function describeReply(reply: Reply): string {
  if (typeof reply === 'string') return 'The model answered with text';
  if ('status' in reply) return `The API answered ${reply.status}`;
  const calls = reply.content.filter(({ type }) => type === 'tool_use').length;
  return `The model made ${counted(calls, 'call')}`;
}
