// The front page's run has to answer a tap at once, before any engine could load. So the build
// plays the exercise with the real engine once for every way of answering its permission prompts,
// and the page holds all of those branches.
import type { FileDiff } from '../../agent/diff.ts';
import type { PermissionAnswer } from '../../agent/events.ts';
import { ExerciseSession } from '../../course/exercise-session.ts';
import type { Exercise } from '../../course/exercise/exercise.ts';
import { move, perform } from '../../course/exercise/moves.ts';
import { nodePlatform } from '../../course/node-platform.ts';
import { arrowsOf, type Arrow } from './arrows.ts';

/** A stretch of the run, from its start or from an answer, until it asks again or stops. */
export interface Branch {
  arrows: Arrow[];
  end: Prompt | Outcome;
}

export interface Prompt {
  kind: 'prompt';
  change: FileDiff;
  choices: { answer: PermissionAnswer; branch: Branch }[];
}

export interface Outcome {
  kind: 'outcome';
  /** The model's final answer. There is none if a plain No ended the turn. */
  reply?: string;
  changes: FileDiff[];
}

/** Plays from the start, giving these answers in turn, until the run asks again or stops. */
async function play(exercise: Exercise, answers: PermissionAnswer[]) {
  const session = await ExerciseSession.open(exercise, nodePlatform);
  try {
    await perform(session, [move.play]);
    for (const answer of answers) await perform(session, [{ type: 'answer', answer }, move.play]);
    const { calls } = session.run.conversation;
    return structuredClone({ calls, reply: session.attempts[0]?.reply });
  } finally {
    session.close();
  }
}

/** Each reason is offered once, or a script that follows it would branch for ever. */
function answersAfter(earlier: PermissionAnswer[], { reasons = [] }: Exercise): PermissionAnswer[] {
  const given = earlier.map((answer) => answer.choice === 'no' && answer.reason);
  return [
    { choice: 'yes' },
    { choice: 'no' },
    ...reasons
      .filter(({ text }) => !given.includes(text))
      .map(({ text }) => ({ choice: 'no' as const, reason: text })),
  ];
}

/** The branch that follows these answers. It leaves out the arrows that are `drawn` above it. */
export async function branchOf(
  exercise: Exercise,
  answers: PermissionAnswer[] = [],
  drawn = 0,
): Promise<Branch> {
  const { calls, reply } = await play(exercise, answers);
  const soFar = calls.flatMap(arrowsOf);
  const arrows = soFar.slice(drawn);

  const waiting = calls.find(({ result }) => !result);
  if (!waiting) {
    const changes = calls.flatMap(({ result }) => result?.diff ?? []);
    return { arrows, end: { kind: 'outcome', reply, changes } };
  }
  if (!waiting.preview)
    throw new Error(
      `The front page can ask only about a change to a file, not about ${waiting.name}.`,
    );

  const choices: Prompt['choices'] = [];
  for (const answer of answersAfter(answers, exercise))
    choices.push({ answer, branch: await branchOf(exercise, [...answers, answer], soFar.length) });
  return { arrows, end: { kind: 'prompt', change: waiting.preview, choices } };
}
