// Between two requests, the world can change: a rule may remove a tool, or a background job may
// end. The harness records such news just before each request, so that the request includes it.
import type { Setup } from './events.ts';
import type { Harness } from './harness.ts';
import type { Model } from './model.ts';

export async function prepareRequest(harness: Harness, model: Model): Promise<void> {
  const { conversation, workspace, signal } = harness;
  signal.throwIfAborted();

  const setupIsFixed =
    model.appendOnly && conversation.events.some(({ type }) => type === 'response');
  if (!setupIsFixed) await recordSetup(harness);

  for (const { id, command, exit } of workspace.jobs.takeEnded()) {
    const ended = `Background job ${id} (${command}) ended with exit code ${exit.exitCode}.`;
    conversation.record({ type: 'notice', text: `${ended} TaskOutput has its output.` });
  }
}

/** Records the system prompt and the tools, unless they are the same as last time. */
export async function recordSetup(harness: Harness): Promise<void> {
  const { config, toolbox, workspace, state, conversation } = harness;
  const warnings = await toolbox.connect(workspace);
  const setup: Setup = {
    system: config.system,
    tools: await toolbox.definitions(workspace, state),
    categories: Object.fromEntries(toolbox.all.map((tool) => [tool.name, tool.category])),
    ...(warnings.length > 0 && { warnings }),
  };
  if (JSON.stringify(setup) !== JSON.stringify(conversation.setup)) {
    conversation.record({ type: 'setup', ...setup });
  }
}
