// Chooses the hooks that run for a call. A hook's `matcher` looks only at the name of the tool, and
// its `if` is a permission rule that looks at the whole call.
import type { PermissionChecker } from '../../permissions/checker.ts';
import type { PermissionRequest } from '../../permissions/decision.ts';
import { TOOL_ALIASES } from '../../permissions/rule.ts';
import type { Hook, HookEvent } from '../../permissions/settings/hook.ts';

const LIST_OF_NAMES = /^[\w|, -]+$/;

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

/** A list of names, such as `Edit|Write`, must match whole. Anything else is a regular expression. */
function matchesTool(matcher: string, toolName: string): boolean {
  if (matcher === '' || matcher === '*') return true;
  const names = namesOf(toolName);
  if (LIST_OF_NAMES.test(matcher)) {
    return matcher.split(/[|,]/).some((name) => names.includes(name.trim()));
  }
  try {
    const pattern = new RegExp(matcher);
    return names.some((name) => pattern.test(name));
  } catch {
    // An invalid regular expression matches no tool.
    return false;
  }
}

/** A tool also answers to its former names, so the matcher `Task` still chooses Agent. */
function namesOf(toolName: string): string[] {
  const aliases = [...TOOL_ALIASES].filter(([, current]) => current === toolName);
  return [toolName, ...aliases.map(([former]) => former)];
}
