// What a hook asks the harness to do, and how the requests of several hooks are combined. A
// HookOutput is recorded along with the hook's run, so it is plain data.
import type { Verdict } from '../../permissions/decision.ts';
import { RULE_LISTS } from '../../permissions/rule.ts';

/** Most hooks ask for nothing. */
export interface HookOutput {
  verdict?: Verdict;
  reason?: string;
  updatedInput?: unknown;
  updatedOutput?: string;
  /** Text for the model to read along with the result. */
  additionalContext?: string;
  stop?: HookStop;
}

/** A hook's request to end the turn. */
export interface HookStop {
  reason?: string;
  /** If this is set, the other calls of the same response do not run either. */
  atOnce?: boolean;
}

/** What all the hooks for one event ask for between them. */
export interface CombinedHookOutput extends HookOutput {
  /** How many hooks ran. */
  count: number;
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
