// The types and checks that the page shares with the API client. They are kept apart from the
// client, so that the page can use them without loading the SDK.
export const API_URL = 'https://api.anthropic.com';
export const CHEAP_MODEL = 'claude-haiku-5-5';

export interface Account {
  key: string;
  baseUrl: string;
}

export interface ListedModel {
  id: string;
  name: string;
  thinks: boolean;
  maxTokens?: number;
  contextWindow?: number;
}

export interface Spending {
  requests: number;
  dollars: number;
  /** The tokens used by requests whose price is unknown. */
  tokens: number;
}

export interface LiveOptions extends Account {
  model: ListedModel;
  caps: Spending;
  /** What has been spent so far, by all the sandboxes on the page. */
  spent: Spending;
}

/** A reply that is still arriving. */
export interface Draft {
  text: string;
  thinking: string;
}

export interface LiveListener {
  onDraft(draft: Draft | undefined): void;
  onSpend(more: Spending): void;
}

export const DEFAULT_CAPS: Spending = { requests: 25, dollars: 0.25, tokens: 200_000 };
export const NOTHING_SPENT: Spending = { requests: 0, dollars: 0, tokens: 0 };

export const addSpending = (a: Spending, b: Spending): Spending => ({
  requests: a.requests + b.requests,
  dollars: a.dollars + b.dollars,
  tokens: a.tokens + b.tokens,
});

/** Returns the reason why the key must not be sent to this address, or undefined if it may be. */
export function validateAccount({ key, baseUrl }: Account): string | undefined {
  if (!/^[\x21-\x7e]+$/.test(key))
    return 'An API key has no spaces or accented letters. Paste it again.';
  if (!URL.canParse(baseUrl)) return 'The base URL is not an address. It starts with https://.';
  const { protocol, hostname } = new URL(baseUrl);
  const local = ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  const safe = protocol === 'https:' || (protocol === 'http:' && local);
  return safe ? undefined : 'The base URL must use https, unless it is on this computer.';
}
