// Replays a recorded case. The case's steps stand in for the model and its answers stand in for the
// user, and everything between them is the same loop and dispatch that the page uses.
import { Conversation, type Call } from '../agent/conversation.ts';
import { createAgent } from '../agent/create-agent.ts';
import { inMemoryLog, type PermissionAnswer } from '../agent/events.ts';
import type { Harness } from '../agent/harness.ts';
import type { ToolUseBlock } from '../agent/messages.ts';
import type { Model } from '../agent/model.ts';
import { initialState } from '../agent/state.ts';
import type { Tool } from '../agent/tool.ts';
import { runTurn } from '../agent/turn.ts';
import { replyOf } from '../models/planned-response.ts';
import { TOOLS } from '../tools/index.ts';
import { createToolbox } from '../tools/toolbox.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Case, RecordedCall } from './format.ts';
import { writeCaseFile } from './scaffold.ts';

export interface ReplayedCall {
  recorded: RecordedCall;
  actual?: Call;
}

/** When the cases were recorded, every subagent answered at once. */
const SUBAGENT_MODEL: Model = {
  respond: async (conversation) => replyOf('scripted', { say: 'Done.' }, conversation),
};

function answerOf(recorded?: RecordedCall): PermissionAnswer {
  if (recorded?.answer === 'reject') return { choice: 'no', reason: 'Rejected.' };
  return { choice: recorded?.answer === 'always' ? 'always' : 'yes' };
}

/** The recordings were made without tool search. In a dry run, a command is judged but not run. */
function toolsFor({ dryRun }: Case): Tool[] {
  return TOOLS.filter(({ name }) => name !== 'ToolSearch').map((tool) =>
    dryRun && tool.name === 'Bash' ? { ...tool, run: () => ({ output: '' }) } : tool,
  );
}

export async function replay(recorded: Case, workspace: Workspace): Promise<ReplayedCall[]> {
  const conversation = new Conversation(inMemoryLog([{ type: 'prompt', text: recorded.id }]));
  const steps = [...recorded.steps];
  const sent = new Map<string, RecordedCall>();

  function nextCalls(): ToolUseBlock[] {
    const step = steps.shift() ?? [];
    if ('external' in step) {
      for (const [name, text] of Object.entries(step.external))
        writeCaseFile(workspace, name, text);
      return nextCalls();
    }
    return [step].flat().map((call) => {
      const id = `toolu_${sent.size + 1}`;
      sent.set(id, call);
      return { type: 'tool_use', id, name: call.tool, input: call.input };
    });
  }

  const model: Model = {
    async respond() {
      const content = nextCalls();
      const stop_reason = content.length > 0 ? 'tool_use' : 'end_turn';
      return { response: { model: 'scripted', content, stop_reason } };
    },
  };
  const harness: Harness = {
    config: { system: '', requireRead: recorded.requireRead ?? true, maxRequests: Infinity },
    toolbox: createToolbox(toolsFor(recorded)),
    workspace,
    conversation,
    state: initialState(workspace.root, { mode: recorded.mode }),
    signal: new AbortController().signal,
    user: { askPermission: async ({ id }) => answerOf(sent.get(id)), askQuestions: async () => [] },
  };
  const modelFor = (each: Harness) => (each === harness ? model : SUBAGENT_MODEL);
  await runTurn(createAgent(harness, { modelFor }));
  workspace.jobs.stopAll();

  return recorded.steps
    .flat()
    .filter((step) => 'tool' in step)
    .map((call, index) => ({ recorded: call, actual: conversation.calls[index] }));
}
