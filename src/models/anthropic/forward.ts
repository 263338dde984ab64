import type { APIError } from '@anthropic-ai/sdk';
import type { HttpResponse } from '../../workspace/node/process.ts';
import { isAnswer, toModelFailure, withoutKey } from './failures.ts';
import type { LiveListener, LiveOptions } from './options.ts';
import { send, type Params } from './send.ts';

const JSON_HEADERS = { 'content-type': 'application/json' };

/**
 * Sends a request that a program wrote, and returns what the API answered, even if that is an error.
 * It throws a ModelFailure if there is no answer to return, as when a cap has been reached.
 */
export async function forward(
  body: string,
  options: LiveOptions,
  listener: LiveListener,
  signal: AbortSignal,
): Promise<HttpResponse> {
  try {
    const message = await send(JSON.parse(body) as Params, options, listener, signal);
    // The SDK adds this field, and the program would not get it from the API.
    const answer = { ...message, parsed_output: undefined };
    return { status: 200, headers: JSON_HEADERS, body: JSON.stringify(answer) };
  } catch (error) {
    signal.throwIfAborted();
    if (isAnswer(error)) return responseOf(error, options.key);
    throw toModelFailure(error, options);
  }
}

function responseOf(error: APIError, key: string): HttpResponse {
  // A gateway's error may not be JSON, and then the SDK keeps only its text.
  const body = error.error ?? {
    type: 'error',
    error: { type: 'api_error', message: error.message },
  };
  const scrub = (_: string, value: unknown) =>
    typeof value === 'string' ? withoutKey(value, key) : value;
  const retryAfter = error.headers?.get('retry-after');
  return {
    // An error in the middle of a stream has no status of its own.
    status: error.status ?? (error.type === 'overloaded_error' ? 529 : 500),
    headers: { ...JSON_HEADERS, ...(retryAfter && { 'retry-after': withoutKey(retryAfter, key) }) },
    body: JSON.stringify(body, scrub),
  };
}
