import type { PermissionChecker } from '../../permissions/checker.ts';
import type { Call } from '../conversation.ts';
import type { Harness } from '../harness.ts';
import type { ToolContext } from '../tool.ts';

/** The ways in which a tool can start work of its own inside a call. */
export type NestedWork = Pick<ToolContext, 'runSubagent' | 'callTool' | 'askModel'>;

/** Gathers the parts of the harness that a tool may use during one call. */
export function createToolContext(
  call: Call,
  { config, workspace, state, toolbox, user, signal }: Harness,
  permissions: PermissionChecker,
  nested: NestedWork,
): ToolContext {
  return {
    workspace,
    state,
    signal,
    requireRead: config.requireRead,
    env: permissions.settings.env,
    mode: permissions.mode,
    isHidden: (path) => permissions.isHidden(path),
    isInWorkingDirectory: (path) => permissions.isInWorkingDirectory(path),
    deferredTools: () => toolbox.deferred(state),
    askUser: () => user.askQuestions(call),
    ...nested,
  };
}
