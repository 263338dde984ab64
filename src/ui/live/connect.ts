import { CHEAP_MODEL, hostOf, type Account } from '../../models/anthropic/options.ts';
import { loadCode } from '../load-failure.ts';
import { live } from './account.ts';
import { rememberAddress } from './last-address.ts';

export const loadClient = () => loadCode('live mode', import('../../models/anthropic/client.ts'));

/** Asks the server for its models, and picks a cheap one for the whole page. */
export async function connect(account: Account, kept: boolean, signal: AbortSignal): Promise<void> {
  const models = await (await loadClient()).listModels(account, signal);
  signal.throwIfAborted();
  const model =
    models.find(({ id }) => id.startsWith(CHEAP_MODEL)) ??
    models.find(({ id }) => id.includes('haiku')) ??
    models[0];
  if (!model)
    throw new Error(`${hostOf(account)} answered, but lists no model. Check the address.`);
  rememberAddress(account);
  live.set({ account, models, model, kept });
}
