import type { Agent } from './agent.ts';
import type { Setup } from './events.ts';
import { hidesTool, loadSettings } from './permissions/index.ts';
import { definitionOf } from './tool.ts';
import { describeEnd } from './tools/support/command-output.ts';

/** The system prompt, and the tools that no rule hides. */
export function currentSetup({
  system,
  tools,
  workspace,
}: Pick<Agent, 'system' | 'tools' | 'workspace'>): Setup {
  const settings = loadSettings(workspace);
  const offered = tools.filter((tool) => !hidesTool(settings, tool.name));
  return {
    system,
    tools: offered.map(definitionOf),
    categories: Object.fromEntries(tools.map((tool) => [tool.name, tool.category])),
  };
}

/** Records what the model has yet to hear: a changed tool set, and jobs that have ended. */
export function briefModel(agent: Agent): void {
  const setup = currentSetup(agent);
  if (JSON.stringify(setup) !== JSON.stringify(agent.conversation.setup)) {
    agent.record({ type: 'setup', ...setup });
  }
  for (const job of agent.workspace.jobs.takeEnded()) {
    agent.record({ type: 'notice', text: describeEnd(job) });
  }
}
