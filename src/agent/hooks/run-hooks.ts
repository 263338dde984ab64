// Runs the hooks that the settings attach to a call. Each one runs in the workspace's shell, and
// gets a description of the call as JSON on standard input.
import type { PermissionChecker } from '../../permissions/checker.ts';
import type { Hook, HookEvent } from '../../permissions/settings/hook.ts';
import type { Call } from '../conversation.ts';
import type { Harness } from '../harness.ts';
import {
  combineHookOutputs,
  describeEffect,
  parseHookOutput,
  type CombinedHookOutput,
  type HookOutput,
} from './hook-output.ts';

const DEFAULT_TIMEOUT_SECONDS = 600;

/** `details` are the fields of the hooks' input that are particular to this event. */
type RunHooks = (event: HookEvent, details: object) => Promise<CombinedHookOutput>;

/** Returns a function that runs one event's hooks for this call, and records each of them. */
export function hookRunner(call: Call, harness: Harness, permissions: PermissionChecker): RunHooks {
  const { workspace, state, conversation } = harness;
  const { settings } = permissions;

  async function runHook({ event, command, timeout }: Hook, details: object): Promise<HookOutput> {
    const input = {
      session_id: 'sandbox',
      transcript_path: '',
      cwd: state.cwd,
      permission_mode: permissions.mode,
      agent_id: conversation.parentCallId,
      hook_event_name: event,
      tool_name: call.name,
      tool_use_id: event === 'PermissionRequest' ? undefined : call.id,
      ...details,
    };
    const { exitCode, stdout, stderr } = await workspace.jobs.run(
      {
        line: command,
        cwd: state.cwd,
        env: { ...settings.env, CLAUDE_PROJECT_DIR: workspace.root },
        stdin: `${JSON.stringify(input)}\n`,
      },
      (timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
    );
    const run = { event, command, exitCode, stdout, stderr };
    const output = parseHookOutput(run);
    const effect = describeEffect(output, exitCode);
    conversation.record({ type: 'hook', callId: call.id, hook: { ...run, effect } });
    return output;
  }

  return async (event, details) => {
    const hooks = state.permissions.hooksHeld ? [] : hooksFor(settings.hooks, event, call.name);
    const outputs: HookOutput[] = [];
    for (const hook of hooks) outputs.push(await runHook(hook, details));
    return combineHookOutputs(outputs);
  };
}

/** A command that is listed twice, perhaps in two settings files, runs only once. */
function hooksFor(hooks: Hook[], event: HookEvent, toolName: string): Hook[] {
  const matching = hooks.filter((hook) => hook.event === event && matches(hook.matcher, toolName));
  return [...new Map(matching.map((hook) => [hook.command, hook])).values()];
}

/** A list of names, such as `Edit|Write`, must match whole. Anything else is a regular expression. */
function matches(matcher: string, toolName: string): boolean {
  if (matcher === '' || matcher === '*') return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/\s*[|,]\s*/).includes(toolName);
  try {
    return new RegExp(matcher).test(toolName);
  } catch {
    // An invalid regular expression matches no tool.
    return false;
  }
}
