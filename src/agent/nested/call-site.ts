// Some tools do work of their own inside a call: Agent runs a subagent, RunCode makes further
// calls, and WebFetch asks a second model. That work is recorded under the call's id, which keeps
// it out of the parent's conversation.
import type { Agent } from '../agent.ts';
import type { Harness } from '../harness.ts';
import { nestedState } from '../state.ts';

/** The call that nested work happens inside. */
export interface CallSite {
  parent: Harness;
  callId: string;
  createAgent(harness: Harness): Agent;
}

/**
 * A harness like the parent's, with a conversation and a state of its own. If the call was already
 * under way before Back or a reload, both pick up where they were.
 */
export function nestedHarness({ parent, callId }: CallSite): Harness {
  const state = nestedState(parent.state, callId);
  return { ...parent, state, conversation: parent.conversation.inside(callId) };
}
