// The JSON that a hook gets on its standard input. The names of the fields are Claude Code's, so a
// hook that is written here reads the same fields there.
import type { HookEvent } from '../../permissions/settings/hook.ts';
import type { Call } from '../conversation.ts';
import { isError, resultText, type ToolResult } from '../result.ts';
import type { Tool, ToolContext } from '../tool.ts';

/** The call that hooks run for. */
export interface HookedCall {
  call: Call;
  tool: Tool;
  context: ToolContext;
}

/** What came of running the tool. Only the hooks that run afterwards have it. */
export interface Execution {
  result: ToolResult;
  durationMs: number;
}

export interface HookTrigger {
  event: HookEvent;
  /** The call's input, which an earlier hook may have rewritten. */
  input: unknown;
  execution?: Execution;
}

export function hookInput(hooked: HookedCall, trigger: HookTrigger, agentId?: string): object {
  const { call, tool, context } = hooked;
  const { event, input, execution } = trigger;
  return {
    session_id: 'sandbox',
    transcript_path: '',
    cwd: context.state.cwd,
    permission_mode: context.mode,
    agent_id: agentId,
    hook_event_name: event,
    tool_name: tool.name,
    tool_use_id: event === 'PermissionRequest' ? undefined : call.id,
    tool_input: tool.hookFormat?.input?.(input, context) ?? input,
    ...(execution && executionFields(hooked, input, execution)),
  };
}

function executionFields(
  { tool, context }: HookedCall,
  input: unknown,
  { result, durationMs }: Execution,
): object {
  if (isError(result)) return { duration_ms: durationMs, error: resultText(result) };
  const response = tool.hookFormat?.response?.(result, input, context) ?? { output: result.output };
  return { duration_ms: durationMs, tool_response: response };
}
