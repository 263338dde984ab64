import type { PermissionAnswer } from '../../agent/events.ts';
import type { PlannedCall } from '../../agent/messages.ts';
import type { Mode } from '../../permissions/decision.ts';
import type { Action, Driver } from '../../runtime/protocol.ts';
import type { Run } from '../../runtime/run.ts';
import { answerText, type Answer } from './answer-form.ts';

/**
 * Steps the run until it needs the learner. It may approve prompts and make predictions on the way.
 */
export interface Play {
  type: 'play';
  approve: boolean;
  /** The option to choose at each prediction, by its id. */
  guesses?: Record<string, string>;
}

export type Move = Action | Play;

const answer = (answer: PermissionAnswer): Action => ({ type: 'answer', answer });
const edit = (path: string, text: string): Action => ({ type: 'edit', path, text });

/**
 * The moves that a learner can make. Authors write solutions and wrong attempts as lists of them.
 */
export const move = {
  step: { type: 'step' },
  /** Steps until a prompt appears or the run ends. */
  play: { type: 'play', approve: false },
  /** Steps to the end, saying yes to every prompt. */
  finish: { type: 'play', approve: true },
  /** Like `finish`, making these predictions as they come up. */
  predicting: (guesses: Record<string, string>): Play => ({ type: 'play', approve: true, guesses }),
  approve: answer({ choice: 'yes' }),
  alwaysApprove: answer({ choice: 'always' }),
  reject: (reason?: string) => answer({ choice: 'no', reason }),
  /** Answers an AskUserQuestion. */
  choose: (...replies: string[]): Action => ({ type: 'replies', replies }),
  mode: (mode: Mode): Action => ({ type: 'mode', mode }),
  edit,
  /** Replaces the project's settings. */
  settings: (settings: object) =>
    edit('.claude/settings.json', `${JSON.stringify(settings, null, 2)}\n`),
  interrupt: { type: 'interrupt' },
  back: { type: 'back' },
  rerun: (prompt?: string): Action => ({ type: 'rerun', prompt }),
  tell: (text: string): Action => ({ type: 'prompt', text }),
  guess: (id: string, option: string): Action => ({ type: 'guess', id, option }),
  variant: (variant: string): Action => ({ type: 'switch', variant }),
  driver: (driver: Driver): Action => ({ type: 'switch', driver }),
  /** Makes a tool call, in an exercise where the learner plays the model. */
  call: (name: string, input: unknown): Action => ({
    type: 'turn',
    turn: { calls: [{ name, input }] },
  }),
  together: (...calls: PlannedCall[]): Action => ({ type: 'turn', turn: { calls } }),
  reply: (say: string): Action => ({ type: 'turn', turn: { say } }),
  /** Gives the final answer in an exercise's `answerFields`. */
  fillIn: (answer: Answer): Action => ({ type: 'turn', turn: { say: answerText(answer) } }),
} as const satisfies Record<string, Move | ((...args: never[]) => Move)>;

/** The part of a session that moves are played on. */
interface Playable {
  readonly run: Pick<Run, 'waiting'>;
  act(action: Action): Promise<void>;
}

export async function perform(session: Playable, moves: readonly Move[]): Promise<void> {
  for (const next of moves) {
    if (next.type === 'play') await play(session, next);
    else await session.act(next);
  }
}

async function play(session: Playable, { approve, guesses = {} }: Play): Promise<void> {
  for (;;) {
    for (const [id, option] of Object.entries(guesses)) await session.act(move.guess(id, option));
    const { waiting } = session.run;
    if (waiting.for === 'step') await session.act(move.step);
    else if (waiting.for === 'approval' && approve) await session.act(move.approve);
    else return;
  }
}
