// Runs the hooks that the settings attach to a call. A hook is a command of the user's own. It gets
// a description of the call as JSON on standard input, and may block the call or change it.
import type { PermissionChecker } from '../../permissions/checker.ts';
import type { Hook } from '../../permissions/settings/hook.ts';
import type { Harness } from '../harness.ts';
import { describeEffect } from './describe-effect.ts';
import { hookInput, type HookedCall, type HookTrigger } from './hook-input.ts';
import { outcomeOf } from './hook-outcome.ts';
import { combineHookOutputs, type CombinedHookOutput, type HookOutput } from './hook-output.ts';
import { hookCommandText, runHookProcess } from './hook-process.ts';
import { selectHooks } from './select-hooks.ts';

type RunHooks = (trigger: HookTrigger) => Promise<CombinedHookOutput>;

/** Returns a function that runs one event's hooks for this call, and records each of them. */
export function hookRunner(
  hooked: HookedCall,
  { workspace, state, conversation }: Harness,
  permissions: PermissionChecker,
): RunHooks {
  const { call, tool, context } = hooked;

  async function runHook(hook: Hook, trigger: HookTrigger): Promise<HookOutput> {
    const stdin = `${JSON.stringify(hookInput(hooked, trigger, conversation.parentCallId))}\n`;
    const exit = await runHookProcess(hook, { cwd: state.cwd, env: context.env, stdin }, workspace);
    const outcome = outcomeOf(hook, exit, tool);
    const run = {
      event: hook.event,
      command: hookCommandText(hook),
      exitCode: exit.exitCode,
      stdout: exit.stdout,
      stderr: exit.stderr,
      effect: describeEffect(outcome),
      output: outcome.output,
      background: hook.async,
    };
    conversation.record({ type: 'hook', callId: call.id, hook: run });
    return outcome.output;
  }

  return async (trigger) => {
    const { event, input } = trigger;
    const request = { tool: tool.name, input, access: tool.access(input) };
    const hooks = state.permissions.hooksHeld ? [] : await selectHooks(event, request, permissions);
    const outputs: HookOutput[] = [];
    for (const hook of hooks) outputs.push(await runHook(hook, trigger));
    return combineHookOutputs(outputs);
  };
}
