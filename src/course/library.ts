// The trace library shows a finished run of every scripted exercise. The build records these by
// running each script, except for those that need Python, which is slow to start: `npm run
// generate` records those ahead of time.
import { existsSync, readFileSync } from 'node:fs';
import type { Platform } from '../runtime/platform.ts';
import { driversOf } from '../runtime/scenario.ts';
import { serialiseRun } from '../storage/trace/trace.ts';
import type { Question } from '../tools/ask-user-question.ts';
import { ExerciseSession } from './exercise-session.ts';
import { EXERCISES } from './exercise/catalogue.ts';
import { scenarioOf, variantsOf, type Exercise } from './exercise/exercise.ts';
import { move, perform } from './exercise/moves.ts';

export const PRERECORDED_TRACES = 'content/generated/traces';

/** One scripted variant of an exercise. */
export interface LibraryRun {
  /** This is also its file's name, so it has no slashes. */
  id: string;
  title: string;
  exercise: Exercise;
  variant: string;
}

export function libraryRunsOf(exerciseId: string, exercise: Exercise): LibraryRun[] {
  return variantsOf(exercise).flatMap((variant) => {
    const scenario = scenarioOf(exercise, variant);
    if (!scenario.prompt || !driversOf(scenario).includes('scripted')) return [];
    const id = `${exerciseId}/${variant}`.replaceAll('/', '.');
    const title = scenario.label ? `${exercise.title} · ${scenario.label}` : exercise.title;
    return { id, title, exercise, variant };
  });
}

export async function runsToPrerecord(platform: Platform): Promise<LibraryRun[]> {
  const runs: LibraryRun[] = [];
  for (const [id, { load }] of EXERCISES) {
    for (const run of libraryRunsOf(id, (await load()) as Exercise)) {
      if (await usesPython(run, platform)) runs.push(run);
    }
  }
  return runs;
}

/** Finds out by running the script with a stand-in for Python, which only notes that it was asked. */
async function usesPython(run: LibraryRun, platform: Platform): Promise<boolean> {
  let used = false;
  function refuse(): Promise<never> {
    used = true;
    return Promise.reject(new Error('Python is switched off.'));
  }
  const hosts = { ...platform.hosts, python: { run: refuse, loadRuff: refuse } };
  await recordRun(run, { ...platform, hosts });
  return used;
}

export const prerecordedPathOf = ({ id }: LibraryRun) => `${PRERECORDED_TRACES}/${id}.jsonl`;

/** The run in the saved-trace format: from its file if it has one, and otherwise recorded now. */
export async function traceOf(run: LibraryRun, platform: Platform): Promise<string> {
  const path = prerecordedPathOf(run);
  return existsSync(path) ? readFileSync(path, 'utf8') : recordRun(run, platform);
}

/** Runs the script to its end, approving every call and taking the first option at every question. */
export async function recordRun(
  { exercise, variant, title }: LibraryRun,
  platform: Platform,
): Promise<string> {
  const session = await ExerciseSession.open(exercise, platform);
  await perform(session, [move.variant(variant), move.driver('scripted'), move.finish]);
  const { run } = session;
  while (run.waiting.for === 'replies') {
    const { questions } = run.conversation.call(run.waiting.callId)?.input as {
      questions: Question[];
    };
    const firstOptions = questions.map(({ options }) => options[0]?.label ?? '');
    await perform(session, [move.choose(...firstOptions), move.finish]);
  }
  session.close();
  return serialiseRun({
    title,
    driver: 'scripted',
    root: run.plan.root,
    events: run.journal.events,
  });
}
