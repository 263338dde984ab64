import type { Agent, Model } from './agent.ts';
import { Conversation } from './conversation.ts';
import { dispatch } from './dispatch.ts';
import type { RunEvent } from './events.ts';
import { textIn } from './messages.ts';
import { initialState } from './state.ts';
import type { ToolContext } from './tool.ts';

/**
 * An agent for the work inside one call. Its events go into the run under the call's id, and so
 * stay out of the parent's conversation. After Back, it carries on from those events.
 */
export function nestedAgent(parent: Agent, callId: string, own: Partial<Agent> = {}): Agent {
  const { model, user, events } = parent.castFor(callId, (own.workspace ?? parent.workspace).clock);
  const conversation = new Conversation(events, callId);
  const { cwd, permissions, nested } = parent.state;
  const state = nested.get(callId) ?? initialState(cwd, permissions);
  nested.set(callId, state);

  function record(event: RunEvent): void {
    const tagged = { agent: callId, ...event };
    conversation.add(tagged);
    parent.record(tagged);
  }
  return { ...parent, model, user, conversation, state, record, ...own };
}

/** Lets a tool make calls of its own, one at a time. Each goes through dispatch. */
export function innerCaller(parent: Agent, callId: string): ToolContext['callTool'] {
  let inner: Agent | undefined;
  let count = 0;
  return async (name, input) => {
    inner ??= nestedAgent(parent, callId);
    inner.state.loaded = parent.state.loaded;
    const id = `${callId}_${++count}`;
    if (!inner.conversation.call(id))
      inner.record({ type: 'call', call: { type: 'tool_use', id, name, input } });
    const call = inner.conversation.call(id);
    if (call && !call.result) {
      await inner.user.pause([call]);
      await dispatch(inner, call);
    }
    if (!call?.result) throw new Error(`The ${name} call has no result.`);
    return call.result;
  };
}

/** One question to a model that has no tools and no other context. */
export async function askSecondModel(
  parent: Agent,
  callId: string,
  model: Model,
  text: string,
): Promise<string> {
  const { response } = await model.respond(
    new Conversation([{ type: 'prompt', text }]),
    parent.signal,
  );
  parent.record({ type: 'response', response, agent: callId });
  return textIn(response);
}
