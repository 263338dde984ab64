// The types and checks that the page shares with the API client. They are kept apart from the
// client, so that the page can use them without loading the SDK.
import { addCharges, NO_CHARGE, type Charge } from '../cost/charge.ts';

export const API_URL = 'https://api.anthropic.com';
/** Where llama.cpp's server listens, unless it is told otherwise. */
export const LOCAL_URL = 'http://127.0.0.1:8080';
export const CHEAP_MODEL = 'claude-haiku-5-5';

export interface Account {
  key: string;
  baseUrl: string;
  /** A key that can act in several workspaces has to name one in every request. */
  workspaceId?: string;
  /** Set for a model on this computer. It costs nothing, and `key` is then empty. */
  local?: true;
}

export const NEEDS_WORKSPACE =
  'This key needs the ID of a workspace, which is in the Console under Settings, Workspaces. Connect again with it, under “Name a workspace”.';

export interface ListedModel {
  id: string;
  name: string;
  thinks: boolean;
  maxTokens?: number;
  contextWindow?: number;
}

export interface Caps {
  requests: number;
  dollars: number;
  /** The tokens used by requests whose price is unknown. */
  tokens: number;
}

export type Spending = Caps & Charge;

export interface LiveOptions extends Account {
  model: ListedModel;
  caps: Caps;
  /** What has been spent so far, by all the sandboxes on the page. */
  spent: Spending;
}

/** A reply that is awaited, or still arriving. */
export interface Draft {
  stage: 'queued' | 'sent' | 'streaming';
  text: string;
  thinking: string;
}

export interface LiveListener {
  onDraft(draft: Draft | undefined): void;
  /** The amounts are negative when the API's own count replaces a higher estimate. */
  onSpend(more: Spending): void;
}

/** The page's connection to a real model. */
export interface LiveConnection extends LiveListener {
  /** Is asked before each request, so a changed cap or a forgotten key counts at once. */
  liveOptions(): Promise<LiveOptions | undefined>;
}

export const DEFAULT_CAPS: Caps = { requests: 25, dollars: 0.25, tokens: 200_000 };
export const NOTHING_SPENT: Spending = { ...NO_CHARGE, requests: 0, tokens: 0 };

export const addSpending = (a: Spending, b: Spending): Spending => ({
  ...addCharges(a, b),
  requests: a.requests + b.requests,
  tokens: a.tokens + b.tokens,
});

export const hostOf = ({ baseUrl }: Account): string => new URL(baseUrl).host;

/**
 * For how many seconds a request waits, whenever nothing is arriving. A laptop can take minutes to
 * read a long prompt, and sends nothing meanwhile.
 */
export const patienceOf = ({ local }: Account): number => (local ? 600 : 90);

/** Returns the reason why nothing may be sent with this account, or undefined if there is none. */
export function validateAccount({ key, baseUrl, workspaceId, local }: Account): string | undefined {
  const { protocol, hostname = '', username, password } = URL.parse(baseUrl) ?? {};
  const isOnThisComputer =
    (protocol === 'http:' || protocol === 'https:') &&
    ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  if (username || password) return 'A browser cannot use an address with a password in it.';
  if (local)
    return isOnThisComputer ? undefined : `Give an address on this computer, such as ${LOCAL_URL}.`;

  if (!/^[\x21-\x7e]+$/.test(key))
    return 'An API key has no spaces or accented letters. Paste it again.';
  if (workspaceId && !/^[\w-]+$/.test(workspaceId))
    return 'A workspace’s ID is not its name. It starts with wrkspc_, and has no spaces.';
  if (!hostname) return 'The base URL is not an address. It starts with https://.';
  const safe = protocol === 'https:' || isOnThisComputer;
  return safe ? undefined : 'The base URL must use https, unless it is on this computer.';
}
