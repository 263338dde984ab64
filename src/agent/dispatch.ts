import { z } from 'zod';
import { PermissionChecker } from '../permissions/checker.ts';
import type { Decision } from '../permissions/decision.ts';
import { withNote } from '../tools/shared/long-output.ts';
import type { Agent } from './agent.ts';
import { contextFor, nobodyToAsk } from './context.ts';
import type { Call } from './conversation.ts';
import { runHooks, wishesOf } from './hooks.ts';
import { isError, resultOfError, resultText, ToolFailure, type ToolResult } from './result.ts';
import type { Tool, ToolContext } from './tool.ts';

/** The pending calls to run next: a row of read-only ones, or a single one of any other kind. */
export function nextBatch({ conversation, toolbox }: Agent): Call[] {
  const pending = conversation.pendingCalls;
  const firstWriter = pending.findIndex(({ name }) => !toolbox.find(name)?.readOnly);
  return firstWriter === -1 ? pending : pending.slice(0, Math.max(firstWriter, 1));
}

/** Takes one call to its result. Whatever goes wrong is a result too, for the model to read. */
export async function dispatch(agent: Agent, call: Call): Promise<void> {
  const result = await attempt(agent, call).catch((error: unknown) => failureOf(agent, error));
  agent.record({ type: 'result', callId: call.id, result });
}

function failureOf({ signal }: Agent, error: unknown): ToolResult {
  signal.throwIfAborted();
  return resultOfError(error);
}

/** One call on its way through the pipeline. */
interface Passage {
  agent: Agent;
  call: Call;
  tool: Tool;
  gate: PermissionChecker;
  context: ToolContext;
}

/** Each stage is recorded, so a call that is resumed half-way repeats none of them. */
async function attempt(agent: Agent, call: Call): Promise<ToolResult> {
  const tool = agent.toolbox.require(call.name, agent.state);
  const gate = new PermissionChecker(agent.workspace, agent.state);
  const passage = { agent, call, tool, gate, context: contextFor(agent, call, gate) };

  const decision = call.decision ?? (await reachDecision(passage));
  if (decision.verdict === 'deny') throw new ToolFailure('denied', decision.summary);
  if (decision.verdict === 'ask') await obtainConsent(passage, decision);
  return execute(passage);
}

/** The model's input, or what a hook has put in its place. */
function inputOf({ tool, call }: Passage): unknown {
  const rewritten = wishesOf(call, 'PreToolUse', 'PermissionRequest').input;
  const parsed = tool.input.safeParse(rewritten ?? call.input);
  if (parsed.success) return parsed.data;
  const problems = z.prettifyError(parsed.error);
  throw new ToolFailure('bad-input', `The input does not fit ${tool.name}'s schema.\n${problems}`);
}

function judge(passage: Passage): Promise<Decision> {
  const { tool, call, gate } = passage;
  const input = inputOf(passage);
  const { verdict, reason } = wishesOf(call, 'PreToolUse');
  const hooks = { hook: verdict && { verdict, reason }, hooksRun: call.hooks?.length };
  return gate.decide({ tool: tool.name, input, access: tool.access(input) }, hooks);
}

async function reachDecision(passage: Passage): Promise<Decision> {
  const { agent, call, tool, gate, context } = passage;
  let decision = await judge(passage);

  // A call that is denied its path learns nothing of the file. One that cannot work never prompts.
  const pathDenied = decision.rule?.list === 'deny' && decision.parts.length === 0;
  if (!pathDenied) {
    tool.validate?.(inputOf(passage), context);
    await runHooks(agent, gate, call, 'PreToolUse', { tool_input: inputOf(passage) });
    if (call.hooks) decision = await judge(passage);
  }
  const preview =
    decision.verdict === 'ask' ? tool.preview?.(inputOf(passage), context) : undefined;
  agent.record({ type: 'decision', callId: call.id, decision, preview });
  return decision;
}

async function obtainConsent(passage: Passage, { grant }: Decision): Promise<void> {
  const { agent, call, gate } = passage;
  await runHooks(agent, gate, call, 'PermissionRequest', { tool_input: inputOf(passage) });
  const { verdict, reason = '' } = wishesOf(call, 'PermissionRequest');
  if (verdict === 'deny')
    throw new ToolFailure('denied', `A PermissionRequest hook said no. ${reason}`.trim());
  if (verdict === 'allow') {
    // The hook stands in for the user, and like the user it cannot get past a deny rule.
    const again = await judge(passage);
    if (again.verdict === 'deny') throw new ToolFailure('denied', again.summary);
    return;
  }

  if (agent.unattended) throw nobodyToAsk();
  if (!call.answer) {
    const answer = await agent.user.approve(call);
    agent.record({ type: 'answer', callId: call.id, answer });
    if (answer.choice === 'always' && grant) gate.remember(grant);
  }
  if (call.answer?.choice === 'no') {
    const why = call.answer.reason ? ` They said: ${call.answer.reason}` : '';
    throw new ToolFailure('rejected', `The user rejected this call, so it did not run.${why}`);
  }
}

async function execute(passage: Passage): Promise<ToolResult> {
  const { agent, call, tool, gate, context } = passage;
  const input = inputOf(passage);
  // A file may have changed while a hook ran or the prompt was open.
  if (call.hooks ?? call.answer) tool.validate?.(input, context);

  const started = agent.workspace.clock.now();
  const run = async () => tool.run(input, context);
  const result = await run().catch((error: unknown) => failureOf(agent, error));
  const details = { tool_input: input, duration_ms: agent.workspace.clock.now() - started };
  if (isError(result)) {
    await runHooks(agent, gate, call, 'PostToolUseFailure', {
      ...details,
      error: resultText(result),
    });
  } else {
    await runHooks(agent, gate, call, 'PostToolUse', {
      ...details,
      tool_response: { output: result.output },
    });
  }

  const wishes = wishesOf(call, 'PreToolUse', 'PostToolUse', 'PostToolUseFailure');
  const note = wishes.context && `[A hook adds: ${wishes.context}]`;
  return withNote({ ...result, output: wishes.output ?? result.output }, note);
}
