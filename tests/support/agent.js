import { resolve } from 'pathe';
import { Conversation } from '../../src/harness/conversation.ts';
import { dispatch } from '../../src/harness/dispatch.ts';
import { initialState } from '../../src/harness/state.ts';
import { Toolbox } from '../../src/harness/toolbox.ts';
import { TOOLS } from '../../src/harness/tools/index.ts';
import { ROOT, workspaceWith } from './workspace.js';

/** An agent over `files`, whose user approves everything. `overrides` replace any of its parts. */
export function agentWith(files = {}, overrides = {}) {
  const conversation = new Conversation([{ type: 'prompt', text: 'Go.' }]);
  const agent = {
    user: { pause: async () => undefined, approve: async () => ({ choice: 'yes' }) },
    workspace: workspaceWith(files),
    conversation,
    state: initialState(ROOT),
    system: '',
    toolbox: new Toolbox(TOOLS),
    requireRead: true,
    maxTurns: 20,
    signal: new AbortController().signal,
    record: (event) => conversation.add(event),
    ...overrides,
  };

  /** Dispatches one call, and returns it with its decision, answer and result. */
  async function call(name, input) {
    const id = `toolu_${conversation.calls.length + 1}`;
    const content = [{ type: 'tool_use', id, name, input }];
    agent.record({
      type: 'response',
      response: { model: 'test', content, stop_reason: 'tool_use' },
    });
    await dispatch(agent, conversation.call(id));
    return conversation.call(id);
  }

  return Object.assign(agent, {
    call,
    run: async (name, input) => (await call(name, input)).result,
    text: (path) => agent.workspace.files.readText(resolve(ROOT, path)),
  });
}
