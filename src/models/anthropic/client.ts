import Anthropic from '@anthropic-ai/sdk';
import type { Request, ToolDefinition } from '../../agent/messages.ts';
import { ModelFailure } from '../../agent/model.ts';
import { toModelFailure } from './failures.ts';
import { patienceOf, validateAccount, type Account, type ListedModel } from './options.ts';

/** Listing models and counting tokens take no thought, so they get less time than a reply does. */
const LOOKUP_SECONDS = 20;

const NO_CREDENTIALS = { 'x-api-key': null, authorization: null };

/** Creates the API client. No other code sends the key anywhere. */
export function clientFor(account: Account): Anthropic {
  const problem = validateAccount(account);
  if (problem) throw new ModelFailure(problem, { retry: true });
  const { origin } = new URL(account.baseUrl);
  return new Anthropic({
    // Given no key at all, the SDK would look for one in the environment and on disk.
    apiKey: account.local ? 'never-sent' : account.key,
    authToken: null,
    baseURL: account.baseUrl,
    defaultHeaders: account.local
      ? NO_CREDENTIALS
      : { 'anthropic-workspace-id': account.workspaceId },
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

/** llama.cpp gives no display name, may use a file's path as the id, and has its own field for the window. */
type ServerModel = Partial<Anthropic.ModelInfo> & { id: string; meta?: { n_ctx?: number } };

const toListedModel = (model: ServerModel): ListedModel => ({
  id: model.id,
  name: model.display_name || model.id.replace(/^.*[/\\]|\.gguf$/g, ''),
  thinks: model.capabilities?.thinking?.types?.adaptive?.supported ?? false,
  maxTokens: model.max_tokens ?? undefined,
  contextWindow: model.max_input_tokens ?? model.meta?.n_ctx,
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

/** Measures some tools, by having the server count one request with them and one without. */
export async function countToolTokens(
  account: Account,
  model: string,
  tools: ToolDefinition[],
  signal?: AbortSignal,
): Promise<number> {
  const messages: Request['messages'] = [
    { role: 'user', content: [{ type: 'text', text: 'Hello' }] },
  ];
  const sizeWith = (tools: ToolDefinition[]) =>
    countTokens(account, model, { system: 'Be brief.', tools, messages }, signal);
  return (await sizeWith(tools)) - (await sizeWith([]));
}

/** Whether tools reach the model's prompt. llama.cpp can drop them without a word. */
export async function seesTools(
  account: Account,
  model: string,
  signal?: AbortSignal,
): Promise<boolean> {
  const probe = {
    name: 'probe',
    description: 'Does nothing.',
    input_schema: { type: 'object', properties: {} },
  };
  return (await countToolTokens(account, model, [probe], signal)) > 0;
}
