// Dispatch takes one tool call from the model's request to its result. The call passes through a
// row of stages, and any of them can end it by throwing a ToolFailure. This file is the row, and
// stages.ts has what each stage does.
import type { Decision } from '../../permissions/decision.ts';
import type { Call } from '../conversation.ts';
import type { Harness } from '../harness.ts';
import type { HookOutput } from '../hooks/hook-output.ts';
import { resultOfError, ToolFailure, withFooter, type ToolResult } from '../result.ts';
import { skipRecordedStages } from './resume.ts';
import { createStages, type Stages } from './stages.ts';
import type { NestedWork } from './tool-context.ts';

/** A failure is returned as a result, so that the model can read it and try something else. */
export async function dispatch(
  call: Call,
  harness: Harness,
  nested: NestedWork,
): Promise<ToolResult> {
  harness.signal.throwIfAborted();
  try {
    const stages = skipRecordedStages(call, createStages(call, harness, nested));
    return await runStages(call, stages);
  } catch (error) {
    // An interruption ends the whole turn, not just this call.
    harness.signal.throwIfAborted();
    return resultOfError(error);
  }
}

async function runStages(call: Call, stages: Stages): Promise<ToolResult> {
  // 1. Parse: does the input fit the tool's schema?
  const requested = stages.parse(call.input);

  // 2. Check: can the call work at all? If not, nobody is asked about it.
  const earlyDenial = await stages.check(requested);
  if (earlyDenial) throw new ToolFailure('denied', earlyDenial.summary);

  // 3. Hooks: the user's own scripts may give a verdict, or rewrite the input.
  const before = await stages.preToolUseHooks(requested);
  const proposed = inputAfterHooks(before, requested, stages);

  // 4. Decide: the rules, the mode and the hooks say allow, ask or deny.
  const decision = await stages.decide(proposed, before);
  if (decision.verdict === 'deny') throw new ToolFailure('denied', decision.summary);

  // 5. Approve: on "ask", someone has to say yes.
  const approved =
    decision.verdict === 'ask' ? await approve(proposed, decision, stages) : proposed;

  // 6. Run the tool.
  const execution = await stages.run(approved);

  // 7. Hooks again: they may replace the output, or add a note for the model.
  const after = await stages.postToolUseHooks(approved, execution);
  return resultAfterHooks(execution.result, before, after);
}

/** Gets a yes from a hook or else from the user, and returns the input that was approved. */
async function approve(input: unknown, decision: Decision, stages: Stages): Promise<unknown> {
  const hooks = await stages.permissionRequestHooks(input);
  if (hooks.verdict === 'deny') {
    const message = `A PermissionRequest hook said no. ${hooks.reason ?? ''}`;
    throw new ToolFailure('denied', message.trim());
  }
  if (hooks.verdict === 'allow') {
    // The hook may have rewritten the input, and that must not be a way past a deny rule.
    const rewritten = inputAfterHooks(hooks, input, stages);
    const denial = await stages.findDenial(rewritten);
    if (denial) throw new ToolFailure('denied', denial.summary);
    return rewritten;
  }

  const answer = await stages.askUser(decision);
  if (answer.choice !== 'no') return input;
  const why = answer.reason ? ` They said: ${answer.reason}` : '';
  throw new ToolFailure('rejected', `The user rejected this call, so it did not run.${why}`);
}

/** Input that a hook has rewritten must fit the tool's schema, just as the model's must. */
function inputAfterHooks({ updatedInput }: HookOutput, input: unknown, stages: Stages): unknown {
  return updatedInput === undefined ? input : stages.parse(updatedInput);
}

function resultAfterHooks(result: ToolResult, before: HookOutput, after: HookOutput): ToolResult {
  const notes = [before.additionalContext, after.additionalContext].filter(Boolean).join('\n');
  const output = after.updatedOutput ?? result.output;
  return withFooter({ ...result, output }, notes && `[A hook adds: ${notes}]`);
}
