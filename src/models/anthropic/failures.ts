// Turns the SDK's errors into messages that say what happened and what to do next. A message never
// contains the key.
import { APIConnectionError, APIConnectionTimeoutError, APIError } from '@anthropic-ai/sdk';
import { ModelFailure } from '../../agent/model.ts';
import { toText } from '../../text/to-text.ts';
import { hostOf, NEEDS_WORKSPACE, patienceOf, type Account } from './options.ts';

const retryable = (message: string) => new ModelFailure(message, { retry: true });
const permanent = (message: string) => new ModelFailure(message, { retry: false });

export const FULL_CONTEXT =
  "The conversation no longer fits the model's context window. Go back a few steps, or start a new one.";

export const withoutKey = (text: string, key: string) =>
  key ? text.replaceAll(key, '[your key]') : text;

/** Whether the server said what was wrong, as opposed to the connection failing. */
export const isAnswer = (error: unknown): error is APIError =>
  error instanceof APIError && (error.status !== undefined || error.error !== undefined);

/** `seconds` is how long the request was given to answer. */
export function toModelFailure(
  error: unknown,
  account: Account,
  seconds = patienceOf(account),
): ModelFailure {
  const host = () => hostOf(account);
  if (error instanceof ModelFailure) return error;
  if (isAnswer(error)) return account.local ? localRefusal(error) : refusal(error, account);
  if (error instanceof APIConnectionTimeoutError)
    return retryable(`${host()} sent nothing for ${seconds} s, so the page stopped waiting.`);
  if (!(error instanceof APIConnectionError))
    return retryable(`${host()} answered, but not as the Messages API does. Check the address.`);
  if (account.local)
    return retryable(
      `The page got no answer from ${host()}. Check that llama-server is running there. If your browser asks whether this page may reach this computer, allow it.`,
    );
  // A browser does not say whether the request was never sent, or its answer was withheld.
  return retryable(
    `The page got no answer from ${host()}. You may be offline, something may block it, ` +
      'or your organisation may not allow calls from a browser.',
  );
}

/** The failure for a reply that had begun, and then broke off or stalled. */
export function brokenReply(error: unknown, account: Account): ModelFailure {
  const what =
    error instanceof APIConnectionTimeoutError
      ? `${hostOf(account)} went silent for ${patienceOf(account)} s`
      : 'The connection dropped';
  return retryable(`${what} before the reply was complete, so nothing in it was run.`);
}

function refusal(error: APIError, account: Account): ModelFailure {
  const said = withoutKey(toText(error.apiMessage ?? ''), account.key);
  const is = (status: number, type: string) => error.status === status || error.type === type;

  if (!account.workspaceId && said.includes('anthropic-workspace-id'))
    return retryable(NEEDS_WORKSPACE);
  if (/CORS requests are not allowed/i.test(said))
    return retryable(
      `Your organisation does not allow calls from a browser. The API said: ${said}`,
    );
  if (is(401, 'authentication_error'))
    return retryable('The API did not accept this key. Check it, or use another.');
  if (is(402, 'billing_error') || /credit balance/i.test(said))
    return retryable('This account has no credit left. Add some in the Console.');
  if (is(403, 'permission_error'))
    return retryable(`This key may not do that. The API said: ${said}`);
  if (account.workspaceId && is(404, 'not_found_error') && /workspace/i.test(said))
    return retryable(`Check the workspace’s ID. The API said: ${said}`);
  if (is(404, 'not_found_error'))
    return retryable(
      'The API does not know this model or address. Choose another model, or check the base URL.',
    );
  if (is(413, 'request_too_large') || /prompt is too long|context window/i.test(said))
    return permanent(FULL_CONTEXT);
  if (is(429, 'rate_limit_error')) {
    const seconds = Number(error.headers?.get('retry-after'));
    return retryable(
      seconds
        ? `You have hit a rate limit. Wait ${seconds} s, then retry.`
        : `You have hit a rate limit, or your account's monthly cap. The API said: ${said}`,
    );
  }
  if (is(529, 'overloaded_error'))
    return retryable('The API is overloaded. Wait a little, then retry.');
  if (/usage limits|spend(ing)? limit/i.test(said))
    return retryable(
      `Your account has reached a spending limit. Raise it in the Console, then retry. The API said: ${said}`,
    );
  // Only its wording tells a 400 about the account from one about the request, and asking again is
  // free. So any other 400 may be retried too.
  if (is(400, 'invalid_request_error')) return retryable(`The API rejected the request: ${said}`);
  return retryable(
    `The API failed${error.status ? ` with status ${error.status}` : ''}. ${said}`.trim(),
  );
}

/** All of these can be mended by starting the server in another way, so all may be retried. */
function localRefusal({ status, apiMessage }: APIError): ModelFailure {
  const said = toText(apiMessage ?? '');
  if (/context size/i.test(said))
    return retryable(
      `The conversation does not fit the server’s context window. Start the server with a larger -c, or go back a few steps. It said: ${said}`,
    );
  if (status === 401) return retryable('This server asks for a key. Start it without --api-key.');
  if (status === 404)
    return retryable(
      'The server there does not offer the Messages API. Give its address without /v1, and use a recent llama.cpp.',
    );
  if (status === 503) return retryable('The server is still loading its model. Try again shortly.');
  return retryable(`The server failed${status ? ` with status ${status}` : ''}. ${said}`.trim());
}
