import type { Platform } from '../runtime/platform.ts';
import { driversOf } from '../runtime/scenario.ts';
import { serialiseRun } from '../storage/trace/trace.ts';
import { ExerciseSession } from './exercise-session.ts';
import { scenarioOf, variantsOf, type Exercise } from './exercise/exercise.ts';
import { move, perform } from './exercise/moves.ts';

/** The variants that a script can drive. */
export const scriptedVariants = (exercise: Exercise) =>
  variantsOf(exercise).filter(
    (variant) =>
      driversOf(scenarioOf(exercise, variant)).includes('scripted') &&
      scenarioOf(exercise, variant).prompt,
  );

/** Runs a script to its end, saying yes to every prompt and taking the first choice at each question. */
export async function recordScript(
  exercise: Exercise,
  variant: string,
  platform: Platform,
): Promise<string> {
  const session = await ExerciseSession.open(exercise, platform);
  await perform(session, [move.variant(variant), move.driver('scripted'), move.finish]);
  for (let { waiting } = session.run; waiting.for === 'replies'; { waiting } = session.run) {
    const { questions = [] } = Object(session.run.conversation.call(waiting.callId)?.input);
    await perform(session, [
      move.choose(...questions.map((it: { options: { label: string }[] }) => it.options[0]?.label)),
      move.finish,
    ]);
  }
  session.close();
  const { label } = scenarioOf(exercise, variant);
  const { journal, plan } = session.run;
  return serialiseRun({
    title: label ? `${exercise.title} · ${label}` : exercise.title,
    driver: 'scripted',
    root: plan.root,
    events: journal.events,
  });
}
