// A run's driver is whoever plays the model: a script, the learner, or a real model.
import type { Compactor } from '../agent/compaction.ts';
import type { Harness } from '../agent/harness.ts';
import type { Model } from '../agent/model.ts';
import { CONTEXT_WINDOW, type Meter } from '../models/cost/meter.ts';
import { learnerModel } from '../models/learner.ts';
import { ScriptedModel } from '../models/scripted/scripted-model.ts';
import { scriptedSummariser } from '../models/scripted/summariser.ts';
import type { InputQueue } from './input-queue.ts';
import type { RunPlan } from './plan.ts';

/** How long a response takes on the virtual clock. Background jobs advance by this much. */
const RESPONSE_MS = 2000;

/** The model for one agent of a run, which may be the main agent or a subagent. */
export function modelFor(plan: RunPlan, inputs: InputQueue, harness: Harness): Model {
  const model = chooseModel(plan, inputs, harness);
  return {
    appendOnly: model.appendOnly,
    async respond(conversation, signal, onDiscard) {
      const reply = await model.respond(conversation, signal, onDiscard);
      await harness.workspace.clock.advance(RESPONSE_MS);
      const { usage } = reply.response;
      if (signal.aborted && usage) onDiscard?.({ model: reply.response.model, usage });
      signal.throwIfAborted();
      return reply;
    },
  };
}

function chooseModel(plan: RunPlan, inputs: InputQueue, { conversation, signal }: Harness): Model {
  if (plan.liveModel) return plan.liveModel;
  if (conversation.parentCallId) return new ScriptedModel(plan.subagentScript);
  if (plan.script) return new ScriptedModel(plan.script);
  return learnerModel(() => inputs.wait({ for: 'response' }, signal));
}

/** A live model writes its own summaries. Any other driver needs the scenario's script for them. */
export function compactorFor(
  { liveModel, compaction }: RunPlan,
  meter: Meter,
): Compactor | undefined {
  const summariser = liveModel ?? (compaction && scriptedSummariser(compaction.summarise));
  return (
    summariser && {
      summariser,
      contextWindow: async () =>
        compaction?.window ?? (await summariser.contextWindow?.()) ?? CONTEXT_WINDOW,
      tokensIn: ({ parentCallId }) => meter.fillOf(parentCallId).tokens,
    }
  );
}
