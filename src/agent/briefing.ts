import { describeEnd } from '../tools/shared/command-output.ts';
import type { Agent } from './agent.ts';
import type { Setup } from './events.ts';

/** The system prompt, and the tools as the files and rules now stand. */
async function currentSetup({
  system,
  toolbox,
  workspace,
  state,
}: Pick<Agent, 'system' | 'toolbox' | 'workspace' | 'state'>): Promise<Setup> {
  const warnings = await toolbox.connect(workspace);
  return {
    system,
    tools: await toolbox.definitions(workspace, state),
    categories: Object.fromEntries(toolbox.all.map((tool) => [tool.name, tool.category])),
    ...(warnings.length > 0 && { warnings }),
  };
}

/** Records the set-up, if it is not as it was. */
export async function updateSetup(
  agent: Pick<Agent, 'system' | 'toolbox' | 'workspace' | 'state' | 'conversation' | 'record'>,
): Promise<void> {
  const setup = await currentSetup(agent);
  if (JSON.stringify(setup) !== JSON.stringify(agent.conversation.setup)) {
    agent.record({ type: 'setup', ...setup });
  }
}

/** Records what the model has yet to hear: a changed tool set, and jobs that have ended. */
export async function briefModel(agent: Agent): Promise<void> {
  const { model, conversation } = agent;
  const settled = model.appendOnly && conversation.events.some(({ type }) => type === 'response');
  if (!settled) await updateSetup(agent);
  for (const job of agent.workspace.jobs.takeEnded()) {
    agent.record({ type: 'notice', text: describeEnd(job) });
  }
}
