import {
  addSpending,
  DEFAULT_CAPS,
  NOTHING_SPENT,
  type Account,
  type Caps,
  type ListedModel,
  type LiveOptions,
  type Spending,
} from '../../models/anthropic/options.ts';
import { Observable } from '../observable.ts';
import { rememberAddress } from './last-address.ts';
import { ignoringStorageErrors } from './tab-storage.ts';

const STORAGE_KEY = 'dispatch-lab:live';

interface LiveState {
  account?: Account;
  models: ListedModel[];
  model?: ListedModel;
  caps: Caps;
  spent: Spending;
  /** Whether these settings, including the key, are kept in the tab's session storage. */
  kept: boolean;
}

/** The key lives here, in memory, for every sandbox on the page. */
export const live = new Observable<LiveState>({
  models: [],
  caps: DEFAULT_CAPS,
  spent: NOTHING_SPENT,
  kept: false,
});

ignoringStorageErrors(() => {
  const stored: Partial<LiveState> = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}');
  // An earlier release stored what was spent without its caveats.
  live.set({ ...stored, spent: { ...NOTHING_SPENT, ...stored.spent } });
  if (stored.account) rememberAddress(stored.account);
});
live.subscribe(() =>
  ignoringStorageErrors(() =>
    live.state.kept
      ? sessionStorage.setItem(STORAGE_KEY, JSON.stringify(live.state))
      : sessionStorage.removeItem(STORAGE_KEY),
  ),
);

export const disconnect = () =>
  live.set({ account: undefined, models: [], model: undefined, kept: false });

export const spend = (more: Spending) => live.set({ spent: addSpending(live.state.spent, more) });

export function liveOptions(): LiveOptions | undefined {
  const { account, model, caps, spent } = live.state;
  return account && model && { ...account, model, caps, spent };
}
