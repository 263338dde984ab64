import type { PermissionChecker } from '../permissions/checker.ts';
import type { Agent } from './agent.ts';
import type { Call } from './conversation.ts';
import { askSecondModel, innerCaller } from './nested.ts';
import { ToolFailure } from './result.ts';
import { runSubagent } from './subagent.ts';
import type { ToolContext } from './tool.ts';

export const nobodyToAsk = () =>
  new ToolFailure('denied', 'This needs the user, and a subagent in the background cannot ask.');

/** All that a tool may use while it runs one call. */
export function contextFor(agent: Agent, call: Call, gate: PermissionChecker): ToolContext {
  const { workspace, state, requireRead, signal, secondModel } = agent;
  return {
    workspace,
    state,
    requireRead,
    signal,
    env: gate.settings.env,
    mode: gate.mode,
    isHidden: (path) => gate.isHidden(path),
    isInWorkingDirectory: (path) => gate.isInWorkingDirectory(path),
    deferredTools: () => agent.toolbox.deferred(state),
    askUser: () => (agent.unattended ? Promise.reject(nobodyToAsk()) : agent.user.reply(call)),
    askModel: secondModel && ((prompt) => askSecondModel(agent, call.id, secondModel, prompt)),
    runSubagent: (assignment) => runSubagent(agent, call.id, assignment),
    callTool: innerCaller(agent, call.id),
  };
}
