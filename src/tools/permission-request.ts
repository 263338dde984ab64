import { decide } from '../permissions/decide.ts';
import type { Access, Decision, Mode, PermissionRequest } from '../permissions/decision.ts';
import { TOOL_ALIASES } from '../permissions/rule.ts';
import type { Settings } from '../permissions/settings.ts';
import { parseShell } from '../shell-syntax/parse.ts';
import { TOOLS } from './index.ts';

/** Undefined for a tool that is not modelled, or an input that does not say what it would touch. */
export function requestFor(name: string, input: unknown): PermissionRequest | undefined {
  const tool = TOOL_ALIASES.get(name) ?? (name === 'MultiEdit' ? 'Edit' : name);
  if (tool.startsWith('mcp__')) return { tool, input, access: { kind: 'tool', unasked: false } };
  let access: Access | undefined;
  try {
    access = TOOLS.find((known) => known.name === tool)?.access(Object(input));
  } catch {
    return undefined;
  }
  const whole =
    access &&
    Object.values(access).every((value) => typeof value === 'string' || typeof value === 'boolean');
  return access && whole ? { tool, input, access } : undefined;
}

/** Judges a call with no machine behind it: nothing runs, hooks included, and no link is followed. */
export function decideOnPaper(
  request: PermissionRequest,
  settings: Settings,
  root: string,
  mode?: Mode,
): Decision {
  const home =
    /^(\/root|(?:[A-Z]:)?\/(?:home|Users)\/[^/]+)(?=\/|$)/.exec(root)?.[0] ?? '/home/user';
  return decide(request, settings, {
    root,
    home,
    cwd: root,
    mode: mode ?? settings.mode ?? 'default',
    parseShell,
  });
}
