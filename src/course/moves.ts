import type { PermissionAnswer } from '../harness/events.ts';
import type { Mode } from '../harness/permissions/decision.ts';
import type { PlannedCall } from '../models/turn.ts';
import type { Driver } from './exercise.ts';
import type { Action } from './protocol.ts';
import type { Session } from './session.ts';

/** An action, or stepping on until the run needs something else, perhaps approving its prompts. */
export type Move = Action | { type: 'play'; approve: boolean };

const answer = (answer: PermissionAnswer): Move => ({ type: 'answer', answer });

/** The words in which solutions and wrong attempts are written. */
export const move = {
  step: { type: 'step' },
  /** Steps until a prompt appears or the run ends. */
  play: { type: 'play', approve: false },
  /** Steps to the end, saying yes to every prompt. */
  finish: { type: 'play', approve: true },
  approve: answer({ choice: 'yes' }),
  alwaysApprove: answer({ choice: 'always' }),
  reject: (reason?: string) => answer({ choice: 'no', reason }),
  /** Answers an AskUserQuestion. */
  choose: (...replies: string[]): Move => ({ type: 'replies', replies }),
  mode: (mode: Mode): Move => ({ type: 'mode', mode }),
  /** Replaces .claude/settings.json. */
  settings: (settings: object): Move => ({
    type: 'edit',
    path: '.claude/settings.json',
    text: `${JSON.stringify(settings, null, 2)}\n`,
  }),
  interrupt: { type: 'interrupt' },
  back: { type: 'back' },
  rerun: (prompt?: string): Move => ({ type: 'rerun', prompt }),
  tell: (text: string): Move => ({ type: 'prompt', text }),
  guess: (id: string, option: string): Move => ({ type: 'guess', id, option }),
  edit: (path: string, text: string): Move => ({ type: 'edit', path, text }),
  variant: (variant: string): Move => ({ type: 'switch', variant }),
  driver: (driver: Driver): Move => ({ type: 'switch', driver }),
  /** As the model. */
  call: (name: string, input: unknown): Move => ({
    type: 'turn',
    turn: { calls: [{ name, input }] },
  }),
  together: (...calls: PlannedCall[]): Move => ({ type: 'turn', turn: { calls } }),
  reply: (say: string): Move => ({ type: 'turn', turn: { say } }),
} as const satisfies Record<string, Move | ((...args: never[]) => Move)>;

export async function perform(session: Session, moves: readonly Move[]): Promise<void> {
  for (const next of moves) {
    if (next.type === 'play') await play(session, next.approve);
    else await session.act(next);
  }
}

async function play(session: Session, approve: boolean): Promise<void> {
  for (;;) {
    const { waiting } = session.run;
    if (waiting.for === 'step') await session.act({ type: 'step' });
    else if (waiting.for === 'approval' && approve) await session.run.answer({ choice: 'yes' });
    else return;
  }
}
