import type { Call } from '../../agent/conversation.ts';
import type { PlannedCall } from '../../agent/messages.ts';
import { isError, type ToolResult } from '../../agent/result.ts';
import type { PlannedResponse } from '../planned-response.ts';

/** What a script knows: only what a model in its place would. */
export interface ScriptContext {
  /** The user's latest message. Each one starts the script afresh. */
  prompt: string;
  /** The names of the tools on offer. */
  tools: string[];
  /** Calls made before this prompt. */
  earlier: Call[];
  /** What the harness has announced since the prompt. It grows as the script runs. */
  notices: string[];
}

export type Narration = Omit<PlannedResponse, 'calls'>;
export type CallResult = ToolResult & { ok: boolean };
export type Steps<Return> = Generator<PlannedResponse, Return, CallResult[]>;

/** Yields the model's choices, is given the real results, and returns its final answer. */
export type Script = (briefing: ScriptContext) => Steps<string | Narration>;

/** Ends a script, with `message` as the model's last word. */
export class Halt extends Error {}

export const callResultOf = (result: ToolResult): CallResult => ({
  ...result,
  ok: !isError(result),
});

function haltUnlessOk(name: string, outcome: CallResult): void {
  if (outcome.ok) return;
  const [firstLine] = outcome.output.split('\n');
  const what =
    outcome.failure === 'rejected'
      ? `You rejected the ${name} call, so it did not run.`
      : `The ${name} call failed: ${[outcome.header, firstLine].filter(Boolean).join('. ')}`;
  throw new Halt(`${what}\n\nI am stopping here, with the task unfinished.`);
}

/** One call whose failure the script handles itself. */
export function* tryCall(name: string, input: unknown, aside?: Narration): Steps<CallResult> {
  const [outcome] = yield { ...aside, calls: [{ name, input }] };
  if (!outcome) throw new Error(`The ${name} call has no result.`);
  return outcome;
}

/** One call that must succeed. If it does not, the script stops and says so. */
export function* call(name: string, input: unknown, aside?: Narration): Steps<CallResult> {
  const outcome = yield* tryCall(name, input, aside);
  haltUnlessOk(name, outcome);
  return outcome;
}

/** Several calls in one turn, whose failures the script handles itself. */
export function* tryTogether(calls: PlannedCall[], aside?: Narration): Steps<CallResult[]> {
  return yield { ...aside, calls };
}

/** Several calls in one turn, all of which must succeed. */
export function* together(calls: PlannedCall[], aside?: Narration): Steps<CallResult[]> {
  const outcomes = yield* tryTogether(calls, aside);
  outcomes.forEach((outcome, index) => haltUnlessOk(calls[index]?.name ?? 'tool', outcome));
  return outcomes;
}

/** A Read's output without its line numbers. */
export function contentOf({ output }: Pick<ToolResult, 'output'>): string {
  return output.replace(/^\d+\t/gm, '');
}

/** The lines of an output; none if it is empty. */
export function linesOf({ output }: Pick<ToolResult, 'output'>): string[] {
  return output.split('\n').filter(Boolean);
}
