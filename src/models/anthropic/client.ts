import Anthropic from '@anthropic-ai/sdk';
import type { Request } from '../../agent/messages.ts';
import { ModelFailure } from '../../agent/model.ts';
import { toModelFailure } from './failures.ts';
import { validateAccount, type Account, type ListedModel } from './options.ts';

/** Creates the API client. No other code sends the key anywhere. */
export function clientFor(account: Account): Anthropic {
  const problem = validateAccount(account);
  if (problem) throw new ModelFailure(problem, { retry: true });
  const { origin } = new URL(account.baseUrl);
  return new Anthropic({
    apiKey: account.key,
    authToken: null,
    baseURL: account.baseUrl,
    // The SDK sends the CORS header that the API requires of browsers only if this is set.
    dangerouslyAllowBrowser: true,
    // The SDK must not retry by itself, because the spending caps would never see those requests.
    maxRetries: 0,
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

export async function listModels(account: Account): Promise<ListedModel[]> {
  const models: ListedModel[] = [];
  try {
    for await (const model of clientFor(account).models.list({ limit: 100 })) {
      models.push({
        id: model.id,
        name: model.display_name,
        thinks: model.capabilities?.thinking?.types?.adaptive?.supported ?? false,
        maxTokens: model.max_tokens ?? undefined,
        contextWindow: model.max_input_tokens ?? undefined,
      });
    }
  } catch (error) {
    throw toModelFailure(error, account);
  }
  return models;
}

/** Asks the API to count a request's input tokens. The API does not charge for this. */
export async function countTokens(
  account: Account,
  model: string,
  request: Request,
): Promise<number> {
  try {
    const params = { model, ...request } as Anthropic.MessageCountTokensParams;
    return (await clientFor(account).messages.countTokens(params)).input_tokens;
  } catch (error) {
    throw toModelFailure(error, account);
  }
}
