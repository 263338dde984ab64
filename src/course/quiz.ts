import type { Platform } from '../runtime/platform.ts';
import type { Scenario } from './exercise/exercise.ts';
import type { Move } from './exercise/moves.ts';
import type { Attempt } from './grading/attempt.ts';
import { playScenario } from './play.ts';

/** A quiz question. The build runs it to find the answer, so the answer cannot go out of date. */
export interface QuizQuestion {
  question: string;
  options: string[];
  /** The lesson that explains it, such as `tools/edit`. */
  lesson?: string;
  scenario?: Partial<Scenario>;
  /** The moves to play, with the learner as the model. */
  moves?: Move[];
  settle(run: Attempt): QuizAnswer | Promise<QuizAnswer>;
}

export interface QuizAnswer {
  answer: string;
  because: string;
}

export type SolvedQuestion = Pick<QuizQuestion, 'question' | 'options' | 'lesson'> & QuizAnswer;

export async function solveQuestion(
  { scenario = {}, moves = [], settle, ...asked }: QuizQuestion,
  platform: Platform,
): Promise<SolvedQuestion> {
  const settled = await settle(await playScenario(scenario, moves, platform));
  if (!asked.options.includes(settled.answer))
    throw new Error(
      `"${asked.question}" came out as "${settled.answer}", which is not among its options.`,
    );
  return { ...asked, ...settled };
}
