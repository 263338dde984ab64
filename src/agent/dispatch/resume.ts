// After Back or a reload, a call that was waiting for the user is dispatched again from the top.
// Its hooks must not run twice, and its decision must not change. So each stage that has already
// happened is replaced with one that returns what was recorded.
import type { HookEvent } from '../../permissions/settings/hook.ts';
import type { Call } from '../conversation.ts';
import type { HookRun } from '../events.ts';
import { outcomeOf } from '../hooks/hook-outcome.ts';
import { combineHookOutputs } from '../hooks/hook-output.ts';
import type { Stages } from './stages.ts';

export function reuseRecordedStages(
  { hooks = [], decision, answer }: Call,
  stages: Stages,
): Stages {
  // A call never waits before it has a decision, so one without a decision has not started.
  if (!decision) return stages;

  // Older releases saved only what a hook printed, so for their runs that is read again.
  const outputOf = (run: HookRun) => run.output ?? outcomeOf(run, run, stages.tool).output;
  const recorded = (event: HookEvent) =>
    combineHookOutputs(hooks.filter((run) => run.event === event).map(outputOf));

  return {
    ...stages,
    checkDenyRules: async () => undefined,
    validate: async () => undefined,
    preToolUseHooks: async () => recorded('PreToolUse'),
    decide: async () => decision,
    async permissionRequestHooks(input) {
      const output = recorded('PermissionRequest');
      return output.count > 0 ? output : stages.permissionRequestHooks(input);
    },
    askUser: async () => answer ?? stages.askUser(decision),
  };
}
