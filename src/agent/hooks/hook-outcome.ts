// A hook talks back in two ways: through its exit code, and through JSON on standard output. This
// module weighs the two. Valid JSON counts whatever the exit code, and exit 2 blocks whatever the
// JSON says. Any other failure blocks nothing, unless the hook has `"onFailure": "block"`.
import type { Hook, HookEvent } from '../../permissions/settings/hook.ts';
import type { Tool } from '../tool.ts';
import { outputForEvent, type EventOutput } from './event-output.ts';
import { parseStdout, type HookJson } from './hook-json.ts';
import type { HookOutput } from './hook-output.ts';
import type { HookExit } from './hook-process.ts';

const BLOCKING_EXIT = 2;
/** A hook's input is a socket, which Linux does not let a program open by name. */
const NO_DEV_STDIN = 'could not open /dev/stdin';
const IN_BACKGROUND = 'went on in the background, where it can decide nothing';

export interface HookOutcome extends EventOutput {
  /** How the hook failed, as a phrase that can follow "the hook", such as "timed out". */
  failure?: string;
  /** Set if that failure blocked, because of `onFailure`. */
  blockedOnFailure?: boolean;
}

export function outcomeOf(
  hook: Pick<Hook, 'event' | 'async' | 'onFailure'>,
  exit: HookExit,
  tool: Tool,
): HookOutcome {
  const { event } = hook;
  const blocksOnFailure = hook.onFailure === 'block';
  const { json, error } = parseStdout(exit.timedOut ? '' : exit.stdout, event);
  // A hook can also send itself to the background, unless it is relied on to block.
  if (hook.async || (json.async === true && !blocksOnFailure)) {
    return { output: {}, ignored: IN_BACKGROUND };
  }

  const { output, ignored = likelyMistake(json, exit) } = outputForEvent(event, json, tool);
  if (output.verdict === 'deny') return { output };

  if (exit.exitCode === BLOCKING_EXIT) {
    return event === 'PermissionRequest'
      ? { output, ignored: 'exited with 2, which this event ignores' }
      : { output: withBlock(event, output, exit.stderr.trim()) };
  }

  const failure = failureOf(exit) ?? error;
  if (!failure || !blocksOnFailure) return { output, ignored, failure };
  const reason = `The hook ${failure}. ${exit.stderr}`.trim();
  return { output: withBlock(event, output, reason), failure, blockedOnFailure: true };
}

function failureOf({ timedOut, exitCode, stderr }: HookExit): string | undefined {
  if (timedOut) return 'timed out';
  if (exitCode === 0) return undefined;
  const failed = `failed with exit ${exitCode}`;
  return stderr.includes('/dev/stdin') ? `${NO_DEV_STDIN} and ${failed}` : failed;
}

function withBlock(event: HookEvent, output: HookOutput, reason: string): HookOutput {
  if (event === 'PreToolUse' || event === 'PermissionRequest') {
    return { verdict: 'deny', reason: reason || undefined, stop: output.stop };
  }
  // The tool has already run, so all that blocking can do is to tell the model why.
  const notes = [output.additionalContext, reason].filter(Boolean);
  return { ...output, additionalContext: notes.join('\n') };
}

/** These slips are not failures, so nothing else would tell the learner about them. */
function likelyMistake(json: HookJson, { stdout, stderr }: HookExit): string | undefined {
  if (stderr.includes('/dev/stdin')) return `${NO_DEV_STDIN}, so it never saw the call`;
  if ('permissionDecision' in json || 'updatedInput' in json) {
    return 'printed fields that count only inside hookSpecificOutput';
  }
  const looksLikeAnAnswer = /"(hookSpecificOutput|decision|continue)"\s*:/.test(stdout);
  if (looksLikeAnAnswer && Object.keys(json).length === 0) {
    return 'printed something that is not one whole JSON object, so it was ignored';
  }
  return undefined;
}
