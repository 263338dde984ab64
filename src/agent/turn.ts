import { messageOf } from '../text/error-message.ts';
import type { Agent } from './agent.ts';
import type { EventBody } from './events.ts';
import { loop } from './loop.ts';
import { ModelFailure } from './model-failure.ts';

/**
 * Runs the loop from wherever the conversation stands until the agent stops. However it ends,
 * every call has a result, so the conversation can go on.
 */
export async function finishTurn(agent: Agent): Promise<void> {
  const stop = await loop(agent).then(
    (reason): EventBody => ({ type: 'stop', reason }),
    (error: unknown): EventBody =>
      agent.signal.aborted
        ? { type: 'stop', reason: 'interrupted' }
        : {
            type: 'stop',
            reason: 'error',
            message: messageOf(error),
            retry: error instanceof ModelFailure && error.retry,
          },
  );
  for (const { id } of agent.conversation.pendingCalls) {
    const output = 'The turn ended before this call finished.';
    agent.record({ type: 'result', callId: id, result: { failure: 'interrupted', output } });
  }
  agent.record(stop);
}
