import type { Bill } from '../../agent/messages.ts';
import type { Model } from '../../agent/model.ts';
import { inTurn } from './in-turn.ts';
import type { LiveConnection } from './options.ts';

/** The model that the page is connected to. The SDK is not loaded until the first request. */
export function liveModel(connection: LiveConnection): Model {
  return {
    appendOnly: true,
    contextWindow: async () => (await connection.liveOptions())?.model.contextWindow,
    async respond(conversation, signal, onDiscard) {
      const { respondLive } = await import('./respond.ts');
      const bills: Bill[] = [];
      const listener = { ...connection, onBill: (bill: Bill) => void bills.push(bill) };
      try {
        return await inTurn(connection, signal, (options) =>
          respondLive(conversation.request(), options, listener, signal),
        );
      } catch (error) {
        for (const bill of bills) onDiscard?.(bill);
        throw error;
      }
    },
  };
}
