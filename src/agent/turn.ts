// A turn is everything from the user's message until the agent stops. This module wraps the loop
// with the two things that a turn needs: starting part-way through, and ending cleanly.
import { messageOf } from '../text/error-message.ts';
import type { Agent } from './agent.ts';
import type { Stop, StopReason } from './events.ts';
import { loop, runPendingCalls } from './loop.ts';
import { ModelFailure } from './model.ts';

/** Runs the agent from wherever its conversation stands until it stops, and records why it did. */
export async function runTurn(agent: Agent): Promise<void> {
  const { conversation, signal } = agent;
  let stop: Stop;
  try {
    stop = { reason: await resumeLoop(agent) };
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
  if (agent.conversation.pendingCalls.length > 0) {
    await runPendingCalls(agent);
    if (agent.conversation.userSaidStop) return 'interrupted';
  }
  return loop(agent);
}

function stopForError(error: unknown): Stop {
  const retry = error instanceof ModelFailure && error.retry;
  return { reason: 'error', message: messageOf(error), retry };
}
