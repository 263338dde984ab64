import type { Platform } from '../runtime/platform.ts';
import { ExerciseSession } from './exercise-session.ts';
import { defineOpenExercise, type Scenario } from './exercise/exercise.ts';
import { perform, type Move } from './exercise/moves.ts';
import type { Attempt } from './grading/attempt.ts';

const DEFAULTS: Scenario = {
  workspace: 'learnpath',
  tools: ['Read', 'Edit', 'Write', 'Glob', 'Grep', 'Bash', 'Agent', 'WebFetch', 'RunCode'],
  prompt: 'Go.',
};

/** Plays moves with nobody watching, and returns the run. Quizzes and worked examples use this. */
export async function playScenario(
  scenario: Partial<Scenario>,
  moves: readonly Move[],
  platform: Platform,
): Promise<Attempt> {
  const exercise = defineOpenExercise({ title: '', tabs: [], ...DEFAULTS, ...scenario });
  const session = await ExerciseSession.open(exercise, platform);
  await perform(session, moves);
  const [run] = session.attempts;
  session.close();
  if (!run) throw new Error('The scenario did not start.');
  return run;
}
