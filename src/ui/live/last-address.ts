// The address that was last connected to outlasts the key, and a reload. If it were forgotten, a key
// that is meant for a gateway would go to Anthropic's API instead.
import { API_URL, LOCAL_URL, type Account } from '../../models/anthropic/options.ts';
import { seal, unseal } from '../../storage/envelope.ts';
import { Observable } from '../observable.ts';
import { ignoringStorageErrors } from './tab-storage.ts';

const STORAGE_KEY = 'dispatch-lab:live-address';
const ENVELOPE = { format: 'dispatch-lab/live-address', version: 1 };

interface LastAddress {
  /** Where a key last went. It is empty if that was Anthropic's API. */
  api: string;
  local: string;
  /** Which of the two was used more recently. */
  source: 'api' | 'local';
}

export const lastAddress = new Observable<LastAddress>({
  api: '',
  local: LOCAL_URL,
  source: 'api',
});

ignoringStorageErrors(() =>
  lastAddress.set(unseal(ENVELOPE, sessionStorage.getItem(STORAGE_KEY) ?? '')),
);

export function rememberAddress({ baseUrl, local }: Account): void {
  if (local) lastAddress.set({ source: 'local', local: baseUrl });
  else lastAddress.set({ source: 'api', api: baseUrl === API_URL ? '' : baseUrl });
  ignoringStorageErrors(() =>
    sessionStorage.setItem(STORAGE_KEY, seal(ENVELOPE, lastAddress.state)),
  );
}
