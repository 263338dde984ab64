import { z } from 'zod';
import type { Agent } from './agent.ts';
import { contextFor, findTool } from './context.ts';
import type { Call } from './conversation.ts';
import type { PermissionAnswer } from './events.ts';
import type { Decision } from './permissions/decision.ts';
import { Gate } from './permissions/index.ts';
import { resultOfError, ToolFailure, type ToolResult } from './result.ts';
import type { Tool } from './tool.ts';

/** The pending calls to run next: a row of read-only ones, or a single one of any other kind. */
export function nextBatch(agent: Agent): Call[] {
  const pending = agent.conversation.pendingCalls;
  const firstWriter = pending.findIndex((call) => !findTool(agent, call)?.readOnly);
  return firstWriter === -1 ? pending : pending.slice(0, Math.max(firstWriter, 1));
}

/** Takes one call to its result. Whatever goes wrong is a result too, for the model to read. */
export async function dispatch(agent: Agent, call: Call): Promise<void> {
  const result = await attempt(agent, call).catch((error: unknown) => {
    agent.signal.throwIfAborted();
    return resultOfError(error);
  });
  agent.record({ type: 'result', callId: call.id, result });
}

async function attempt(agent: Agent, call: Call): Promise<ToolResult> {
  const tool = findTool(agent, call);
  if (!tool) throw new ToolFailure('unknown-tool', `There is no tool named ${call.name}.`);
  const input = parseInput(tool, call.input);
  const gate = new Gate(agent.workspace, agent.state);
  const context = contextFor(agent, call, gate);

  // A call that is resumed at its prompt keeps the decision that it had.
  const decision =
    call.decision ?? (await gate.decide({ tool: tool.name, input, access: tool.access(input) }));
  if (!call.decision) {
    // A denied call learns nothing about the file, and one that cannot work never prompts.
    if (!decision.beforeValidation) tool.validate?.(input, context);
    const preview = decision.verdict === 'ask' ? tool.preview?.(input, context) : undefined;
    agent.record({ type: 'decision', callId: call.id, decision, preview });
  }

  if (decision.verdict === 'deny') throw new ToolFailure('denied', `Denied. ${decision.summary}`);
  if (decision.verdict === 'ask') {
    const answer = call.answer ?? (await ask(agent, gate, call, decision));
    if (answer.choice === 'no') throw rejection(answer.reason);
    // The file may have changed while the prompt was open.
    tool.validate?.(input, context);
  }
  return tool.run(input, context);
}

function parseInput(tool: Tool, input: unknown): unknown {
  const parsed = tool.input.safeParse(input);
  if (parsed.success) return parsed.data;
  const problems = z.prettifyError(parsed.error);
  throw new ToolFailure('bad-input', `The input does not fit ${tool.name}'s schema.\n${problems}`);
}

async function ask(
  agent: Agent,
  gate: Gate,
  call: Call,
  decision: Decision,
): Promise<PermissionAnswer> {
  const answer = await agent.user.approve(call);
  agent.record({ type: 'answer', callId: call.id, answer });
  if (answer.choice === 'always' && decision.grant) gate.remember(decision.grant);
  return answer;
}

function rejection(reason?: string): ToolFailure {
  const why = reason ? ` They said: ${reason}` : '';
  return new ToolFailure('rejected', `The user rejected this call, so it did not run.${why}`);
}
