import type { Agent } from './agent.ts';
import { briefModel } from './briefing.ts';
import { dispatch, nextBatch } from './dispatch.ts';
import type { StopReason } from './events.ts';

/** Asks the model, runs the calls it makes, and asks again, until it makes none. */
export async function loop(agent: Agent): Promise<StopReason> {
  const { conversation, model, user, signal } = agent;

  while (true) {
    // Every call gets a result before the model hears anything more.
    while (conversation.pendingCalls.length > 0) {
      const batch = nextBatch(agent); // Read-only calls run together; others run alone.
      await user.pause(batch);
      await Promise.all(batch.map((call) => dispatch(agent, call)));
      if (conversation.refused) return 'interrupted';
    }

    if (conversation.turns >= agent.maxTurns) return 'turn-limit';

    // The model remembers nothing, so each request carries the whole conversation.
    await user.pause('request');
    await briefModel(agent);
    const { response, note } = await model.respond(conversation, signal);
    agent.record({ type: 'response', response, note });

    if (response.stop_reason !== 'tool_use') return 'finished';
  }
}
