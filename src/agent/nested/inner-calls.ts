import type { Agent } from '../agent.ts';
import { runCall } from '../loop.ts';
import type { ToolUseBlock } from '../messages.ts';
import type { ToolContext } from '../tool.ts';
import { nestedHarness, type CallSite } from './call-site.ts';

/**
 * Returns the function through which a tool calls other tools. Each inner call goes through
 * dispatch, so rules, hooks and permission prompts apply to it.
 */
export function innerCaller(site: CallSite): ToolContext['callTool'] {
  let agent: Agent | undefined;
  let count = 0;

  return async (name, input) => {
    agent ??= createInnerAgent(site);
    const { conversation } = agent;
    const block: ToolUseBlock = { type: 'tool_use', id: `${site.callId}_${++count}`, name, input };

    // After Back, the program starts again from its top. Its calls get the same ids as before, so
    // those that finished return their recorded results and do not run twice.
    const earlier = conversation.call(block.id);
    if (earlier?.result) return earlier.result;
    if (!earlier) conversation.record({ type: 'call', call: block });
    return runCall(agent, conversation.call(block.id) ?? block);
  };
}

function createInnerAgent(site: CallSite): Agent {
  const harness = nestedHarness(site);
  // A program may use any tool that the model has loaded, and the other way round.
  harness.state.loadedTools = site.parent.state.loadedTools;
  return site.createAgent(harness);
}
