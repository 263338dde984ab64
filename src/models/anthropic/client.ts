import Anthropic from '@anthropic-ai/sdk';
import type { Request } from '../../agent/messages.ts';
import { ModelFailure } from '../../agent/model.ts';
import { toModelFailure } from './failures.ts';
import { patienceOf, validateAccount, type Account, type ListedModel } from './options.ts';

/** Listing models and counting tokens take no thought, so they get less time than a reply does. */
const LOOKUP_SECONDS = 20;

/** Creates the API client. No other code sends the key anywhere. */
export function clientFor(account: Account): Anthropic {
  const problem = validateAccount(account);
  if (problem) throw new ModelFailure(problem, { retry: true });
  const { origin } = new URL(account.baseUrl);
  return new Anthropic({
    apiKey: account.key,
    authToken: null,
    baseURL: account.baseUrl,
    defaultHeaders: { 'anthropic-workspace-id': account.workspaceId },
    // The SDK sends the CORS header that the API requires of browsers only if this is set.
    dangerouslyAllowBrowser: true,
    // The SDK must not retry by itself, because the spending caps would never see those requests.
    maxRetries: 0,
    timeout: patienceOf(account) * 1000,
    streamIdleTimeout: patienceOf(account) * 1000,
    logLevel: 'off',
    fetch(url, init) {
      if (new URL(String(url)).origin !== origin)
        throw new Error('The key goes to one address only.');
      return fetch(url, {
        ...init,
        redirect: 'error',
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
      });
    },
  });
}

/** Makes a request that costs nothing, and words its failure for the learner. */
async function lookUp<Value>(
  account: Account,
  signal: AbortSignal | undefined,
  ask: (client: Anthropic, options: Anthropic.RequestOptions) => Promise<Value>,
): Promise<Value> {
  try {
    return await ask(clientFor(account), { signal, timeout: LOOKUP_SECONDS * 1000 });
  } catch (error) {
    signal?.throwIfAborted();
    throw toModelFailure(error, account, LOOKUP_SECONDS);
  }
}

export function listModels(account: Account, signal?: AbortSignal): Promise<ListedModel[]> {
  return lookUp(account, signal, (client, options) =>
    Array.fromAsync(client.models.list({ limit: 100 }, options), toListedModel),
  );
}

const toListedModel = (model: Anthropic.ModelInfo): ListedModel => ({
  id: model.id,
  name: model.display_name,
  thinks: model.capabilities?.thinking?.types?.adaptive?.supported ?? false,
  maxTokens: model.max_tokens ?? undefined,
  contextWindow: model.max_input_tokens ?? undefined,
});

/** Asks the API to count a request's input tokens. */
export function countTokens(
  account: Account,
  model: string,
  request: Request,
  signal?: AbortSignal,
): Promise<number> {
  const params = { model, ...request } as Anthropic.MessageCountTokensParams;
  return lookUp(account, signal, async (client, options) => {
    const { input_tokens } = await client.messages.countTokens(params, options);
    if (!Number.isFinite(input_tokens)) throw new TypeError('The answer holds no count.');
    return input_tokens;
  });
}
