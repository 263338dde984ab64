// What each stage of dispatch does. A stage returns its outcome to dispatch.ts. Hooks, decisions
// and answers are also recorded as events, which the page shows and from which a call can resume.
import { z } from 'zod';
import { PermissionChecker } from '../../permissions/checker.ts';
import type { Decision } from '../../permissions/decision.ts';
import type { Call } from '../conversation.ts';
import type { PermissionAnswer } from '../events.ts';
import type { Harness } from '../harness.ts';
import type { CombinedHookOutput } from '../hooks/hook-output.ts';
import { hookRunner } from '../hooks/run-hooks.ts';
import { isError, resultOfError, resultText, ToolFailure, type ToolResult } from '../result.ts';
import { createToolContext, type NestedWork } from './tool-context.ts';

/** The stages for one call. Only the tool knows its input's type, so here that is `unknown`. */
export interface Stages {
  /** Returns the input in the form that the tool expects, or throws. */
  parse(input: unknown): unknown;
  /** Throws if the call cannot work. Returns a denial if a rule forbids the file that it names. */
  check(input: unknown): Promise<Decision | undefined>;
  preToolUseHooks(input: unknown): Promise<CombinedHookOutput>;
  decide(input: unknown, hooks: CombinedHookOutput): Promise<Decision>;
  permissionRequestHooks(input: unknown): Promise<CombinedHookOutput>;
  /** Returns a denial if the settings forbid this input. It records nothing. */
  findDenial(input: unknown): Promise<Decision | undefined>;
  askUser(decision: Decision): Promise<PermissionAnswer>;
  run(input: unknown): Promise<Execution>;
  postToolUseHooks(input: unknown, execution: Execution): Promise<CombinedHookOutput>;
}

export interface Execution {
  result: ToolResult;
  durationMs: number;
}

/** Throws a `ToolFailure` if the call names a tool that the agent does not have. */
export function createStages(call: Call, harness: Harness, nested: NestedWork): Stages {
  const { toolbox, workspace, state, conversation, user, signal } = harness;
  const tool = toolbox.require(call.name, state);
  const permissions = new PermissionChecker(workspace, state);
  const context = createToolContext(call, harness, permissions, nested);
  const runHooks = hookRunner(call, harness, permissions);
  const requestFor = (input: unknown) => ({ tool: tool.name, input, access: tool.access(input) });

  return {
    parse(input) {
      const parsed = tool.input.safeParse(input);
      if (parsed.success) return parsed.data;
      const problems = z.prettifyError(parsed.error);
      throw new ToolFailure(
        'bad-input',
        `The input does not fit ${tool.name}'s schema.\n${problems}`,
      );
    },

    async check(input) {
      // Look for a deny rule before validating, or the error message would reveal whether a denied
      // file exists. A command skips this: it is not validated, and hooks may still rewrite it.
      const request = requestFor(input);
      const decision =
        request.access.kind === 'command' ? undefined : await permissions.decide(request);
      if (decision?.rule?.list === 'deny') {
        conversation.record({ type: 'decision', callId: call.id, decision });
        return decision;
      }
      tool.validate?.(input, context);
      return undefined;
    },

    preToolUseHooks: (input) => runHooks('PreToolUse', { tool_input: input }),

    async decide(input, { verdict, reason, count }) {
      const hooks = { hook: verdict && { verdict, reason }, hooksRun: count };
      const decision = await permissions.decide(requestFor(input), hooks);
      const preview = decision.verdict === 'ask' ? tool.preview?.(input, context) : undefined;
      conversation.record({ type: 'decision', callId: call.id, decision, preview });
      return decision;
    },

    permissionRequestHooks: (input) => runHooks('PermissionRequest', { tool_input: input }),

    async findDenial(input) {
      const decision = await permissions.decide(requestFor(input));
      return decision.verdict === 'deny' ? decision : undefined;
    },

    async askUser({ grant }) {
      const answer = await user.askPermission(call);
      conversation.record({ type: 'answer', callId: call.id, answer });
      if (answer.choice === 'always' && grant) permissions.remember(grant);
      return answer;
    },

    async run(input) {
      // Validate again, because a file may have changed while a hook ran or the prompt was open.
      tool.validate?.(input, context);
      const started = workspace.clock.now();
      let result: ToolResult;
      try {
        result = await tool.run(input, context);
      } catch (error) {
        // The failure becomes a result here, so that the PostToolUseFailure hooks get to see it.
        signal.throwIfAborted();
        result = resultOfError(error);
      }
      return { result, durationMs: workspace.clock.now() - started };
    },

    postToolUseHooks(input, { result, durationMs }) {
      const details = { tool_input: input, duration_ms: durationMs };
      return isError(result)
        ? runHooks('PostToolUseFailure', { ...details, error: resultText(result) })
        : runHooks('PostToolUse', { ...details, tool_response: { output: result.output } });
    },
  };
}
