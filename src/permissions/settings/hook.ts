/** The events in the handling of a call. Only their hooks are run here. */
export const HOOK_EVENTS = [
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'PostToolUseFailure',
] as const;

export type HookEvent = (typeof HOOK_EVENTS)[number];

/** A command of the user's own, which runs at one point in the handling of a call. */
export interface Hook {
  event: HookEvent;
  /** Chooses the tools that the hook runs for, by their names. */
  matcher: string;
  /** A permission rule, such as `Bash(git *)`. The hook runs only for the calls that it matches. */
  if?: string;
  command: string;
  /** If these are given, `command` is a program that gets them, and no shell reads either. */
  args?: string[];
  /** Whether the call goes on without waiting, in which case the hook cannot decide anything. */
  async?: boolean;
  /** With `block`, a hook that fails stops the call. */
  onFailure?: 'continue' | 'block';
  /** How long the hook may run, in seconds. */
  timeout?: number;
  file: string;
}
