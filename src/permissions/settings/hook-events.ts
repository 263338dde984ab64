import { HOOK_EVENTS } from './hook.ts';

/**
 * The events whose hooks can stop a call. Claude Code ignores a whole file sooner than use it
 * without one of these hooks.
 */
export const BLOCKING_EVENTS: readonly string[] = ['PreToolUse', 'PermissionRequest'];

const OTHER_EVENTS = `ConfigChange CwdChanged DirectoryAdded Elicitation ElicitationResult
  FileChanged InstructionsLoaded Interrupt MessageDisplay Notification PermissionDenied PostCompact
  PostModelSwitch PostToolBatch PreCompact PreModelSwitch PreSkillShellCommand SessionEnd
  SessionStart Setup Stop StopFailure SubagentStart SubagentStop TaskCompleted TaskCreated
  TeammateIdle UserPromptExpansion UserPromptSubmit WorktreeCreate WorktreeRemove`;

/** Every event that Claude Code has, modelled or not. */
export const KNOWN_EVENTS: readonly string[] = [...HOOK_EVENTS, ...OTHER_EVENTS.split(/\s+/)];
