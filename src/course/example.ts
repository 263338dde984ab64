// A lesson's worked examples and figures show real runs, which the build makes with this module.
// Lessons import it as '#example'. It reads the sample projects from disk, so it is not for exercises.
import { Conversation, type Call } from '../agent/conversation.ts';
import { inMemoryLog, type RunEvent } from '../agent/events.ts';
import type { Request } from '../agent/messages.ts';
import { isError, resultText, type FailureKind, type ToolResult } from '../agent/result.ts';
import { Meter, type ContextSize } from '../models/cost/meter.ts';
import { estimateTokens } from '../models/cost/tokens.ts';
import type { Scenario } from './exercise/exercise.ts';
import { move, type Move } from './exercise/moves.ts';
import type { Attempt } from './grading/attempt.ts';
import { nodePlatform } from './node-platform.ts';
import { playScenario } from './play.ts';

export interface Example extends Partial<Scenario> {
  /** The model's responses, and anything that the user does between them, such as saving a file. */
  moves: Move[];
  /**
   * How the calls that are meant to fail do so, in order. `exit` stands for a command whose status is
   * not zero. Any other failure stops the build.
   */
  failures?: (FailureKind | 'exit')[];
}

export type FinishedCall = Call & { result: ToolResult };

/** Runs an example. Every permission prompt is answered Yes, so its moves cannot reject a call. */
export async function runExample({ moves, failures = [], ...scenario }: Example): Promise<Attempt> {
  const approved = moves.flatMap((next): Move[] =>
    next.type === 'turn' ? [next, move.finish] : [next],
  );
  const run = await playScenario(scenario, approved, nodePlatform);
  const errors = run.calls.flatMap(({ result }) =>
    result && isError(result) ? { kind: result.failure ?? 'exit', text: resultText(result) } : [],
  );
  if (errors.map(({ kind }) => kind).join() !== failures.join()) {
    const seen = errors.map(({ kind, text }) => `${kind}: ${text}`).join('\n') || 'none';
    throw new Error(`An example expects the failures [${failures.join(', ')}], and had:\n${seen}`);
  }
  return run;
}

/** The call at this position in a run. A negative position counts from the end. */
export function callAt(run: Attempt, position: number): FinishedCall {
  const call = run.calls.at(position);
  if (!call?.result) throw new Error(`The example has no finished call at ${position}.`);
  return { ...call, result: call.result };
}

export const resultTokens = ({ result }: FinishedCall) => estimateTokens(resultText(result));

/** One of the main agent's requests, with what came of it. */
export interface SentRequest {
  request: Request;
  size: ContextSize;
  /** The calls in its response. */
  calls: FinishedCall[];
}

export function requestsOf(run: Attempt): SentRequest[] {
  return run.events.flatMap((event, index) => {
    if (event.type !== 'response' || event.agent) return [];
    const ids = event.response.content.flatMap((block) => ('id' in block ? block.id : []));
    const calls = ids.map((id) =>
      callAt(
        run,
        run.calls.findIndex((call) => call.id === id),
      ),
    );
    return { ...requestAfter(run.events.slice(0, index)), calls };
  });
}

/** The request that the main agent would send after these events. */
export function requestAfter(events: readonly RunEvent[]): Omit<SentRequest, 'calls'> {
  const request = new Conversation(inMemoryLog(events)).request();
  return { request, size: new Meter(events).context };
}
