// A lesson's worked examples and figures show real runs, which the build makes with this module.
// Lessons import it as '#example'. It reads the sample projects from disk, so it is not for exercises.
import { Conversation, type Call } from '../agent/conversation.ts';
import { inMemoryLog, type RunEvent } from '../agent/events.ts';
import type { Request } from '../agent/messages.ts';
import { resultText, type FailureKind, type ToolResult } from '../agent/result.ts';
import { Meter, type ContextSize } from '../models/cost/meter.ts';
import { estimateTokens } from '../models/cost/tokens.ts';
import type { Scenario } from './exercise/exercise.ts';
import { move, type Move } from './exercise/moves.ts';
import type { Attempt } from './grading/attempt.ts';
import { nodePlatform } from './node-platform.ts';
import { playScenario } from './play.ts';

export interface Example extends Partial<Scenario> {
  /** The model's responses, and anything that the user does between them. */
  moves: Move[];
  /** How the calls that are meant to fail do so, in order. Any other failure stops the build. */
  failures?: FailureKind[];
}

export type FinishedCall = Call & { result: ToolResult };

/** Runs an example. The user says yes at every permission prompt after one of the model's responses. */
export async function runExample({ moves, failures = [], ...scenario }: Example): Promise<Attempt> {
  const approved = moves.flatMap((next): Move[] =>
    next.type === 'turn' ? [next, move.finish] : [next],
  );
  const run = await playScenario(scenario, approved, nodePlatform);
  const failed = run.calls.flatMap(({ result }) => (result?.failure ? result : []));
  if (failed.map(({ failure }) => failure).join() !== failures.join()) {
    const seen = failed.map(({ failure, output }) => `${failure}: ${output}`).join('\n') || 'none';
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
