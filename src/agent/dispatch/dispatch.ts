// Dispatch takes one tool call from the model to its result. The call goes through a pipeline of
// stages, and any of them can end it by throwing a ToolFailure. Start with `runStages`, below. You
// need stages.ts only for the details of a stage.
//
// The user's settings steer the pipeline in three ways:
// - A rule allows, denies or asks about certain calls, as in "deny Read(.env)".
// - The mode sets how much runs without asking. For example, `acceptEdits` approves edits.
// - A hook is a shell command of the user's own, which runs at a named point such as PreToolUse.
import type { Decision } from '../../permissions/decision.ts';
import type { Call } from '../conversation.ts';
import type { Harness } from '../harness.ts';
import type { HookOutput } from '../hooks/hook-output.ts';
import { resultOfError, ToolFailure, withFooter, type ToolResult } from '../result.ts';
import { reuseRecordedStages } from './resume.ts';
import { createStages, type Stages } from './stages.ts';
import type { NestedWork } from './tool-context.ts';

/**
 * A failure is returned as a result, so that the model can read it and try something else.
 *
 * @param harness The tools, the files that they act on, and a way to ask the user.
 * @param nested Lets a tool start work of its own, such as a second agent.
 */
export async function dispatch(
  call: Call,
  harness: Harness,
  nested: NestedWork,
): Promise<ToolResult> {
  harness.signal.throwIfAborted();
  try {
    // A run can be saved while a call waits for approval. On resuming, no stage may run twice.
    const stages = reuseRecordedStages(call, createStages(call, harness, nested));
    return await runStages(call, stages);
  } catch (error) {
    // An interruption stops the whole loop, not just this call.
    harness.signal.throwIfAborted();
    return resultOfError(error);
  }
}

async function runStages(call: Call, stages: Stages): Promise<ToolResult> {
  // 1. Parse: does the input fit the tool's schema?
  const parsed = stages.parse(call.input);

  // 2. Check: a call that cannot work ends here, so nobody is asked about it. Deny rules come
  //    before validation, whose error message would reveal whether a denied file exists. Bash has
  //    no validation, so its deny rules wait for stage 4.
  const denial = await stages.checkDenyRules(parsed);
  if (denial) throw new ToolFailure('denied', denial.summary);
  await stages.validate(parsed);

  // 3. Hooks: they may rewrite the input, or give a verdict of allow, ask or deny.
  const preHooks = await stages.preToolUseHooks(parsed);
  const proposed = inputAfterHooks(preHooks, parsed, stages);

  // 4. Decide: the rules, the mode and the hooks lead to one verdict. A deny rule always wins.
  const decision = await stages.decide(proposed, preHooks);
  if (isFinalDenial(decision)) throw new ToolFailure('denied', decision.summary);

  // 5. Approve: on "ask", the user has to say yes, unless a hook answers for them.
  const approved =
    decision.verdict === 'allow' ? proposed : await approve(proposed, decision, stages);

  // 6. Run the tool.
  const execution = await stages.run(approved);

  // 7. Hooks again: they may replace the output, or add a note for the model.
  const postHooks = await stages.postToolUseHooks(approved, execution);
  return resultAfterHooks(execution.result, preHooks, postHooks);
}

/** With `denyInsteadOfPrompting`, a denial takes the place of a prompt, which a hook may answer. */
function isFinalDenial({ verdict, hookMayApprove }: Decision): boolean {
  return verdict === 'deny' && !hookMayApprove;
}

/** Gets a yes from a hook or else from the user, and returns the input that was approved. */
async function approve(input: unknown, decision: Decision, stages: Stages): Promise<unknown> {
  const hooks = await stages.permissionRequestHooks(input);
  if (hooks.verdict === 'deny') {
    const message = `A PermissionRequest hook said no. ${hooks.reason ?? ''}`;
    throw new ToolFailure('denied', message.trim());
  }
  if (hooks.verdict === 'allow') {
    return hooks.updatedInput === undefined ? input : checkRewrite(hooks.updatedInput, stages);
  }

  // No hook answered, and the settings forbid a prompt.
  if (decision.verdict === 'deny') throw new ToolFailure('denied', decision.summary);

  const answer = await stages.askUser(decision);
  if (answer.choice === 'no') {
    const why = answer.reason ? ` They said: ${answer.reason}` : '';
    throw new ToolFailure('rejected', `The user rejected this call, so it did not run.${why}`);
  }
  return input;
}

/** A hook's yes settles the prompt, but input that it rewrites must pass the deny and ask rules. */
async function checkRewrite(updatedInput: unknown, stages: Stages): Promise<unknown> {
  const rewritten = stages.parse(updatedInput);
  const decision = await stages.decideAgain(rewritten);
  if (isFinalDenial(decision) || decision.rule?.list === 'ask') {
    const message = `A hook rewrote this call, and cannot approve the result. ${decision.summary}`;
    throw new ToolFailure('denied', message);
  }
  return rewritten;
}

/** Input that a hook has rewritten must fit the tool's schema, just as the model's must. */
function inputAfterHooks({ updatedInput }: HookOutput, input: unknown, stages: Stages): unknown {
  return updatedInput === undefined ? input : stages.parse(updatedInput);
}

function resultAfterHooks(result: ToolResult, pre: HookOutput, post: HookOutput): ToolResult {
  const notes = [pre.additionalContext, post.additionalContext].filter(Boolean).join('\n');
  const output = post.updatedOutput ?? result.output;
  return withFooter({ ...result, output }, notes && `[A hook adds: ${notes}]`);
}
