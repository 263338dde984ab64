// A turn is everything from the user's message until the agent stops. This module wraps the loop
// with the two things that a turn needs: starting part-way through, and ending cleanly.
import { messageOf } from '../text/error-message.ts';
import type { Agent } from './agent.ts';
import type { Conversation } from './conversation.ts';
import type { Stop, StopReason } from './events.ts';
import { loop, runPendingCalls } from './loop.ts';
import { ModelFailure } from './model.ts';

/** Runs the agent from wherever its conversation stands until it stops, and records why it did. */
export async function runTurn(agent: Agent): Promise<void> {
  const { conversation, signal } = agent;
  let stop: Stop;
  try {
    stop = stopFor(await resumeLoop(agent), conversation);
  } catch (error) {
    stop = signal.aborted ? { reason: 'interrupted' } : stopForError(error);
  }

  // The API rejects a conversation in which a call has no result, so close any that are open.
  for (const { id } of conversation.pendingCalls) {
    const output = 'The turn ended before this call finished.';
    conversation.record({ type: 'result', callId: id, result: { failure: 'interrupted', output } });
  }
  conversation.record({ type: 'stop', ...stop });
}

/** A restored conversation may end in calls that have yet to run. They come before any request. */
async function resumeLoop(agent: Agent): Promise<StopReason> {
  const { conversation } = agent;
  if (conversation.pendingCalls.length > 0) {
    await runPendingCalls(agent);
    if (conversation.userSaidStop || conversation.hookStop) return 'interrupted';
  }
  return loop(agent);
}

function stopFor(reason: StopReason, { hookStop }: Conversation): Stop {
  if (reason !== 'interrupted' || !hookStop) return { reason };
  return { reason, message: `A hook ended the turn. ${hookStop.reason ?? ''}`.trim() };
}

function stopForError(error: unknown): Stop {
  const retry = error instanceof ModelFailure && error.retry;
  return { reason: 'error', message: messageOf(error), retry };
}
