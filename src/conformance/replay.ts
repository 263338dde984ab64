import type { Agent, User } from '../agent/agent.ts';
import { Conversation, type Call } from '../agent/conversation.ts';
import type { PermissionAnswer } from '../agent/events.ts';
import type { ToolUseBlock } from '../agent/messages.ts';
import { initialState } from '../agent/state.ts';
import { Toolbox } from '../agent/toolbox.ts';
import { finishTurn } from '../agent/turn.ts';
import { replyOf } from '../models/planned-response.ts';
import { TOOLS } from '../tools/index.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Case, RecordedCall } from './format.ts';
import { put } from './scaffold.ts';

export interface ReplayedCall {
  recorded: RecordedCall;
  actual?: Call;
}

function answerOf(recorded?: RecordedCall): PermissionAnswer {
  if (recorded?.answer === 'reject') return { choice: 'no', reason: 'Rejected.' };
  return { choice: recorded?.answer === 'always' ? 'always' : 'yes' };
}

/** Sends a case's calls through the same loop and dispatch that the page uses. */
export async function replay(recorded: Case, workspace: Workspace): Promise<ReplayedCall[]> {
  const conversation = new Conversation([{ type: 'prompt', text: recorded.id }]);
  const steps = [...recorded.steps];
  const sent = new Map<string, RecordedCall>();

  function nextCalls(): ToolUseBlock[] {
    const step = steps.shift() ?? [];
    if ('external' in step) {
      for (const [name, text] of Object.entries(step.external)) put(workspace, name, text);
      return nextCalls();
    }
    return [step].flat().map((call) => {
      const id = `toolu_${sent.size + 1}`;
      sent.set(id, call);
      return { type: 'tool_use', id, name: call.tool, input: call.input };
    });
  }

  const user: User = {
    pause: async () => undefined,
    approve: async ({ id }) => answerOf(sent.get(id)),
    reply: async () => [],
  };
  const agent: Agent = {
    model: {
      async respond() {
        const content = nextCalls();
        const stop_reason = content.length > 0 ? 'tool_use' : 'end_turn';
        return { response: { model: 'scripted', content, stop_reason } };
      },
    },
    user,
    castFor: () => ({
      user,
      events: [],
      model: { respond: async (own) => replyOf('scripted', { say: 'Done.' }, own) },
    }),
    workspace,
    conversation,
    state: initialState(workspace.root, { mode: recorded.mode }),
    system: '',
    toolbox: new Toolbox(TOOLS.filter(({ name }) => name !== 'ToolSearch')),
    requireRead: recorded.requireRead ?? true,
    maxTurns: Infinity,
    signal: new AbortController().signal,
    record: (event) => conversation.add(event),
  };
  await finishTurn(agent);
  workspace.jobs.stopAll();

  return recorded.steps
    .flat()
    .filter((step) => 'tool' in step)
    .map((call, index) => ({ recorded: call, actual: conversation.calls[index] }));
}
