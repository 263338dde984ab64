// Chooses the hooks that run for a call. A hook's `matcher` looks only at the name of the tool, and
// its `if` is a permission rule that looks at the whole call.
import type { PermissionChecker } from '../../permissions/checker.ts';
import type { PermissionRequest } from '../../permissions/decision.ts';
import { matchesTool } from '../../permissions/match/hook-matcher.ts';
import type { Hook, HookEvent } from '../../permissions/settings/hook.ts';

export async function selectHooks(
  event: HookEvent,
  request: PermissionRequest,
  permissions: PermissionChecker,
): Promise<Hook[]> {
  const candidates = permissions.settings.hooks.filter(
    (hook) => hook.event === event && matchesTool(hook.matcher, request.tool),
  );
  const selected: Hook[] = [];
  for (const hook of withoutDuplicates(candidates)) {
    if (!hook.if || (await permissions.matchesRule(hook.if, request))) selected.push(hook);
  }
  return selected;
}

/**
 * A hook that is listed twice, perhaps in two settings files, runs only once. The copies may differ
 * in `timeout`, `async` or `onFailure`, and then the last one counts.
 */
function withoutDuplicates(hooks: Hook[]): Hook[] {
  const byIdentity = new Map<string, Hook>();
  for (const hook of hooks)
    byIdentity.set(JSON.stringify([hook.command, hook.args, hook.if]), hook);
  return [...byIdentity.values()];
}
