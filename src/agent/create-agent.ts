// Assembles the Agent that the loop runs, from a harness and a model. Subagents are assembled here
// too, so they go through the same loop and the same dispatch as the main agent.
import type { Agent } from './agent.ts';
import { compact, isNearlyFull, type Compactor } from './compaction.ts';
import type { Call } from './conversation.ts';
import { dispatch } from './dispatch/dispatch.ts';
import type { NestedWork } from './dispatch/tool-context.ts';
import type { Harness } from './harness.ts';
import type { Model } from './model.ts';
import { askHelperModel } from './nested/helper-model.ts';
import { innerCaller } from './nested/inner-calls.ts';
import { runSubagent } from './nested/subagent.ts';
import { prepareRequest, recordSetup } from './prepare-request.ts';

/** What the code that runs an agent supplies for it, and for every subagent that it starts. */
export interface AgentEnvironment {
  modelFor(harness: Harness): Model;
  /** A model for a tool's own use, such as WebFetch summarising a page. */
  helperModel?: Model;
  /** Without one, a conversation is never compacted. */
  compactor?: Compactor;
  /** Adds behaviour around each agent. The sandbox uses this to pause between steps. */
  wrap?(agent: Agent): Agent;
}

export function createAgent(harness: Harness, environment: AgentEnvironment): Agent {
  const { config, conversation, toolbox, signal } = harness;
  const model = environment.modelFor(harness);
  const { compactor } = environment;
  const agent: Agent = {
    conversation,
    signal,
    maxRequests: config.maxRequests,
    model: {
      async respond() {
        await prepareRequest(harness, model);
        return model.respond(conversation, signal, conversation.recordDiscarded);
      },
    },
    windowIsNearlyFull: async () =>
      compactor !== undefined && isNearlyFull(conversation, compactor),
    async compact() {
      if (!compactor) return;
      await compact(harness, compactor);
      await recordSetup(harness);
    },
    isReadOnly: (call) => toolbox.find(call.name)?.readOnly ?? false,
    dispatch: (call) => dispatch(call, harness, nestedWork(call, harness, environment)),
  };
  return environment.wrap?.(agent) ?? agent;
}

function nestedWork(call: Call, parent: Harness, environment: AgentEnvironment): NestedWork {
  const { helperModel } = environment;
  const site = {
    parent,
    callId: call.id,
    createAgent: (harness: Harness) => createAgent(harness, environment),
  };
  return {
    runSubagent: (task) => runSubagent(site, task),
    callTool: innerCaller(site),
    askModel: helperModel && ((prompt) => askHelperModel(site, helperModel, prompt)),
  };
}
