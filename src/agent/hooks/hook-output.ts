// A hook is a shell command from the user's settings. It talks back through its exit code and
// through JSON on standard output. This module turns those into a HookOutput.
import { z } from 'zod';
import type { Verdict } from '../../permissions/decision.ts';
import { RULE_LISTS } from '../../permissions/rule.ts';
import type { HookRun } from '../events.ts';

/** What a hook asks the harness to do. Most hooks ask for nothing. */
export interface HookOutput {
  verdict?: Verdict;
  reason?: string;
  updatedInput?: unknown;
  updatedOutput?: string;
  /** Text for the model to read along with the result. */
  additionalContext?: string;
}

/** What all the hooks for one event ask for between them. */
export interface CombinedHookOutput extends HookOutput {
  /** How many hooks ran. */
  count: number;
}

/** Only this exit code blocks a call. Any other failure of a hook is ignored. */
const BLOCKING_EXIT = 2;

const optionalText = z.string().optional().catch(undefined);

const stdoutSchema = z.object({
  decision: optionalText,
  reason: optionalText,
  hookSpecificOutput: z
    .object({
      permissionDecision: optionalText,
      permissionDecisionReason: optionalText,
      updatedInput: z.unknown().optional(),
      additionalContext: optionalText,
      updatedToolOutput: optionalText,
      decision: z
        .object({
          behavior: optionalText,
          message: optionalText,
          updatedInput: z.unknown().optional(),
        })
        .optional(),
    })
    .default({}),
});

function parseStdout(stdout: string): z.infer<typeof stdoutSchema> {
  try {
    return stdoutSchema.parse(JSON.parse(stdout));
  } catch {
    // Printing nothing, or plain text, is not an error.
    return { hookSpecificOutput: {} };
  }
}

const asVerdict = (word?: string) => RULE_LISTS.find((verdict) => verdict === word);

export function parseHookOutput({
  event,
  exitCode,
  stdout,
  stderr,
}: Omit<HookRun, 'effect'>): HookOutput {
  const { decision, reason, hookSpecificOutput: specific } = parseStdout(stdout);
  const blocks = exitCode === BLOCKING_EXIT || decision === 'block';
  const blockReason = (exitCode === BLOCKING_EXIT ? stderr.trim() : reason) || undefined;

  switch (event) {
    case 'PreToolUse':
      if (blocks) return { verdict: 'deny', reason: blockReason };
      return {
        verdict:
          asVerdict(specific.permissionDecision) ?? (decision === 'approve' ? 'allow' : undefined),
        reason: specific.permissionDecisionReason,
        updatedInput: specific.updatedInput,
        additionalContext: specific.additionalContext,
      };
    case 'PermissionRequest': {
      const { behavior, message, updatedInput } = specific.decision ?? {};
      if (behavior === 'allow') return { verdict: 'allow', updatedInput };
      return behavior === 'deny' ? { verdict: 'deny', reason: message } : {};
    }
    case 'PostToolUse':
    case 'PostToolUseFailure':
      // The tool has already run, so all that blocking can do is to tell the model why.
      return {
        additionalContext: blocks ? blockReason : specific.additionalContext,
        updatedOutput: specific.updatedToolOutput,
      };
  }
}

/** The strictest verdict wins, the last rewrite wins, and all the notes for the model are kept. */
export function combineHookOutputs(outputs: HookOutput[]): CombinedHookOutput {
  const [strictest] = RULE_LISTS.flatMap((verdict) =>
    outputs.filter((output) => output.verdict === verdict),
  );
  return {
    count: outputs.length,
    verdict: strictest?.verdict,
    reason: strictest?.reason,
    updatedInput: outputs.findLast((output) => output.updatedInput !== undefined)?.updatedInput,
    updatedOutput: outputs.findLast((output) => output.updatedOutput !== undefined)?.updatedOutput,
    additionalContext: outputs.flatMap((output) => output.additionalContext ?? []).join('\n'),
  };
}

const VERDICT_EFFECTS = {
  deny: 'blocked the call',
  ask: 'asked for a prompt',
  allow: 'approved the call',
};

/** What a hook did, as a phrase for the timeline. */
export function describeEffect(output: HookOutput, exitCode: number): string {
  const effects = [
    output.verdict && VERDICT_EFFECTS[output.verdict],
    output.updatedInput !== undefined && 'rewrote the input',
    output.updatedOutput !== undefined && 'replaced the output',
    output.additionalContext && 'left a note for the model',
  ].filter(Boolean);
  if (effects.length > 0) return effects.join(' and ');
  return exitCode === 0 ? 'decided nothing' : `failed with exit ${exitCode}, which blocks nothing`;
}
