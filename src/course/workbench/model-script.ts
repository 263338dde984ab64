// A model's script is a generator. It yields what the API is to answer, and is resumed with the
// next request that the learner's program sends.
import type { ApiError } from '../../models/messages-api/objection.ts';
import type { ApiRequest } from '../../models/messages-api/request.ts';
import type { InputUsage } from '../../agent/messages.ts';
import { ensure } from './check-failure.ts';

export interface PlannedCall {
  type: 'tool_use';
  name: string;
  input: Record<string, unknown>;
}

/** A block of a response, before the API gives it an id or a signature. */
export type PlannedBlock =
  PlannedCall | { type: 'text'; text: string } | { type: 'thinking'; thinking: string };

export interface PlannedResponse {
  content: PlannedBlock[];
  /** Unless this is set, it is `tool_use` or `end_turn`, as the content suggests. */
  stopReason?: 'max_tokens' | 'refusal';
}

/** A string is short for a response that has only that text. */
export type Reply = string | PlannedResponse | ApiError;

export interface ToolResult {
  text: string;
  isError: boolean;
}

/** A request that the API has accepted. */
export interface Received {
  request: ApiRequest;
  /** The results that it holds for the calls of the latest response, in the order of the calls. */
  results: ToolResult[];
  /** How its input is billed. */
  usage: InputUsage;
  /** Its size, cached or not. */
  tokens: number;
  /** The milliseconds since the request before. */
  waited: number;
}

export type Steps<Result> = Generator<Reply, Result, Received>;

/**
 * Plays the model for one run, starting from the program's first request. It yields each reply but
 * the last, and returns the last. A script with only one reply can be a plain function.
 */
export type ModelScript = (first: Received) => Steps<Reply> | Reply;

export const say = (text: string): PlannedBlock => ({ type: 'text', text });
export const think = (thinking: string): PlannedBlock => ({ type: 'thinking', thinking });
export const use = (name: string, input: PlannedCall['input']): PlannedCall => ({
  type: 'tool_use',
  name,
  input,
});

/** Responds with these blocks, and fails the check unless the next request answers every call. */
export function* respondWith(...content: PlannedBlock[]): Steps<Received> {
  const received = yield { content };
  ensure(
    received.results.length === content.filter(({ type }) => type === 'tool_use').length,
    'The model made a call, but your next request has neither that call nor a result for it. The API remembers nothing, so the model cannot tell what happened.',
  );
  return received;
}

/** Makes one call, and returns its result. */
export function* callTool(name: string, input: PlannedCall['input']): Steps<ToolResult> {
  const [result] = (yield* respondWith(use(name, input))).results;
  ensure(result, 'Your next request has no result.');
  return result;
}
