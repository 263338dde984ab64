// What each stage of dispatch does. A stage returns its outcome to dispatch.ts. Hooks, decisions
// and answers are also recorded in the conversation, so that the learner can see them and so that
// a call can resume after a reload.
import { z } from 'zod';
import { PermissionChecker } from '../../permissions/checker.ts';
import type { Decision } from '../../permissions/decision.ts';
import type { Call } from '../conversation.ts';
import type { PermissionAnswer } from '../events.ts';
import type { Harness } from '../harness.ts';
import type { Execution } from '../hooks/hook-input.ts';
import type { CombinedHookOutput } from '../hooks/hook-output.ts';
import { hookRunner } from '../hooks/run-hooks.ts';
import { isError, resultOfError, ToolFailure, type ToolResult } from '../result.ts';
import type { Tool } from '../tool.ts';
import { createToolContext, type NestedWork } from './tool-context.ts';

/** The stages for one call. Only the tool knows its input's type, so here that is `unknown`. */
export interface Stages {
  /** The tool that the call names. */
  tool: Tool;
  /** Returns the input in the form that the tool expects, or throws. */
  parse(input: unknown): unknown;
  /** Returns a decision only if a deny rule matches the call. */
  checkDenyRules(input: unknown): Promise<Decision | undefined>;
  /** Throws if the call cannot work, as when Edit's text is not in the file. */
  validate(input: unknown): Promise<void>;
  preToolUseHooks(input: unknown): Promise<CombinedHookOutput>;
  /** A decision is a verdict of allow, ask or deny, together with its reasons. */
  decide(input: unknown, hooks: CombinedHookOutput): Promise<Decision>;
  /** These hooks run just before the user would be asked, and may answer in their place. */
  permissionRequestHooks(input: unknown): Promise<CombinedHookOutput>;
  /** Judges input that a hook has rewritten since `decide`. It records nothing. */
  decideAgain(input: unknown): Promise<Decision>;
  askUser(decision: Decision): Promise<PermissionAnswer>;
  run(input: unknown): Promise<Execution>;
  postToolUseHooks(input: unknown, execution: Execution): Promise<CombinedHookOutput>;
}

/** Throws a `ToolFailure` if the call names a tool that the agent does not have. */
export function createStages(call: Call, harness: Harness, nested: NestedWork): Stages {
  const { toolbox, workspace, state, conversation, user, signal } = harness;
  const tool = toolbox.require(call.name, state);
  const permissions = new PermissionChecker(workspace, state);
  const context = createToolContext(call, harness, permissions, nested);
  const runHooks = hookRunner({ call, tool, context }, harness, permissions);
  // The rules are told what a call would touch: a path to read, a path to edit, a shell command.
  const describe = (input: unknown) => ({ tool: tool.name, input, access: tool.access(input) });

  return {
    tool,

    parse(input) {
      const parsed = tool.input.safeParse(input);
      if (parsed.success) return parsed.data;
      const problems = z.prettifyError(parsed.error);
      throw new ToolFailure(
        'bad-input',
        `The input does not fit ${tool.name}'s schema.\n${problems}`,
      );
    },

    async checkDenyRules(input) {
      // Bash has no validation that could reveal a file, so its rules can wait for `decide`.
      if (tool.access(input).kind === 'command') return undefined;
      const decision = await permissions.decide(describe(input));
      // The mode can deny a call too, but a hook may still overturn that. Only the deny stage is final.
      if (!decision.stages.some(({ name, verdict }) => name === 'deny' && verdict))
        return undefined;
      conversation.record({ type: 'decision', callId: call.id, decision });
      return decision;
    },

    async validate(input) {
      await tool.validate?.(input, context);
    },

    preToolUseHooks: (input) => runHooks({ event: 'PreToolUse', input }),

    async decide(input, hooks) {
      const hook = hooks.verdict ? { verdict: hooks.verdict, reason: hooks.reason } : undefined;
      const decision = await permissions.decide(describe(input), {
        hook,
        hooksRun: hooks.count,
        isFirstCommand: !conversation.parentCallId && !conversation.calls.some(ranACommand),
      });
      const preview = decision.verdict === 'ask' ? tool.preview?.(input, context) : undefined;
      conversation.record({ type: 'decision', callId: call.id, decision, preview });
      return decision;
    },

    permissionRequestHooks: (input) => runHooks({ event: 'PermissionRequest', input }),

    decideAgain: (input) => permissions.decide(describe(input)),

    async askUser({ grant }) {
      const answer = await user.askPermission(call);
      conversation.record({ type: 'answer', callId: call.id, answer });
      // The grant is what "don't ask again" would save, such as a new allow rule.
      if (answer.choice === 'always' && grant) permissions.remember(grant);
      return answer;
    },

    async run(input) {
      // Validate again, because a file may have changed while a hook ran or the prompt was open.
      await tool.validate?.(input, context);
      const started = workspace.clock.now();
      let result: ToolResult;
      try {
        result = await tool.run(input, context);
      } catch (error) {
        // The failure becomes a result here, so that the hooks of the next stage get to see it.
        signal.throwIfAborted();
        result = resultOfError(error);
      }
      return { result, durationMs: workspace.clock.now() - started };
    },

    postToolUseHooks(input, execution) {
      const event = isError(execution.result) ? 'PostToolUseFailure' : 'PostToolUse';
      return runHooks({ event, input, execution });
    },
  };
}

const ranACommand = ({ name, result }: Call) => name === 'Bash' && result && !result.failure;
