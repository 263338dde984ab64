import { APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { ModelFailure } from '../../agent/model.ts';
import { toText } from '../../text/to-text.ts';
import type { Account } from './options.ts';

const retryable = (message: string) => new ModelFailure(message, { retry: true });
const permanent = (message: string) => new ModelFailure(message, { retry: false });

export const FULL_CONTEXT =
  "The conversation no longer fits the model's context window. Go back a few steps, or start a new one.";

export const withoutKey = (text: string, key: string) => text.replaceAll(key, '[your key]');

/**
 * Turns an SDK error into a message that says what to do next. The message never contains the key.
 */
export function toModelFailure(error: unknown, { key, baseUrl }: Account): ModelFailure {
  if (error instanceof ModelFailure) return error;
  if (error instanceof APIConnectionError) {
    return retryable(
      `The request did not reach ${new URL(baseUrl).host}. You may be offline, something may block it, ` +
        'or your organisation may not allow calls from a browser.',
    );
  }
  if (!(error instanceof APIError))
    return retryable(
      'The connection dropped before the reply was complete, so nothing in it was run.',
    );

  const body: { type?: string; message?: string } = Object(error.error).error ?? {};
  const apiMessage = withoutKey(toText(body.message ?? ''), key);
  const is = (status: number, type: string) => error.status === status || body.type === type;

  if (is(401, 'authentication_error'))
    return retryable('The API did not accept this key. Forget it, and enter another.');
  if (is(402, 'billing_error') || /credit balance/i.test(apiMessage))
    return retryable('This account has no credit left. Add some in the Console.');
  if (is(403, 'permission_error'))
    return retryable(`This key may not do that. The API said: ${apiMessage}`);
  if (is(404, 'not_found_error'))
    return retryable(
      'The API does not know this model or address. Choose another model, or check the base URL.',
    );
  if (is(413, 'request_too_large') || /prompt is too long|context window/i.test(apiMessage))
    return permanent(FULL_CONTEXT);
  if (is(429, 'rate_limit_error')) {
    const seconds = Number(error.headers?.get('retry-after'));
    return retryable(
      seconds
        ? `You have hit a rate limit. Wait ${seconds} s, then retry.`
        : `You have hit a rate limit, or your account's monthly cap. The API said: ${apiMessage}`,
    );
  }
  if (is(529, 'overloaded_error'))
    return retryable('The API is overloaded. Wait a little, then retry.');
  if (is(400, 'invalid_request_error'))
    return permanent(`The API rejected the request: ${apiMessage}`);
  return retryable(
    `The API failed${error.status ? ` with status ${error.status}` : ''}. ${apiMessage}`.trim(),
  );
}
