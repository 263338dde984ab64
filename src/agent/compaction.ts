// A conversation only grows, but a request has to fit the model's context window. So when the window
// is nearly full, the harness asks the model for a summary, and carries on from that alone. The
// earlier events stay in the run. They just stop being part of its requests.
import { Conversation } from './conversation.ts';
import { inMemoryLog } from './events.ts';
import type { Harness } from './harness.ts';
import { textIn } from './messages.ts';
import { ModelFailure, type Model } from './model.ts';

/** The share of the window that starts a compaction. The rest is room for writing the summary. */
export const COMPACT_AT = 0.8;

export const ASK_FOR_SUMMARY =
  'This conversation is about to be replaced by your summary of it. Say what the user asked for, what has been done and what is left to do. Keep file names and the user’s instructions exact. Call no tools.';

/** What compaction needs from the code that runs the agent. */
export interface Compactor {
  summariser: Model;
  /** The size of the window in tokens. It can change, if the user chooses another model. */
  contextWindow(): Promise<number>;
  /** The size of the conversation's next request, in tokens. */
  tokensIn(conversation: Conversation): number;
}

export async function isNearlyFull(
  conversation: Conversation,
  compactor: Compactor,
): Promise<boolean> {
  // Before its first response, or straight after a compaction, a conversation has nothing to drop.
  if (conversation.isFresh) return false;
  // The user's own words would be dropped with the results, so the model first gets to act on them.
  if (conversation.resultsQuoteUser) return false;
  return compactor.tokensIn(conversation) >= COMPACT_AT * (await compactor.contextWindow());
}

// #region compact
/** The summary is recorded only once it is complete, so a failure leaves the history whole. */
export async function compact({ conversation, signal }: Harness, compactor: Compactor) {
  const { response, note } = await compactor.summariser.respond(
    askingForSummary(conversation),
    signal,
    conversation.recordDiscarded,
  );
  const { model, usage } = response;
  const summary = textIn(response).trim();
  if (response.stop_reason !== 'end_turn' || !summary) {
    // The response is of no use, but it still counts towards the cost.
    if (usage) conversation.recordDiscarded({ model, usage });
    throw new ModelFailure(
      'The context window is nearly full, and the model did not write a complete summary when asked.',
      { retry: true },
    );
  }
  const tokensBefore = compactor.tokensIn(conversation);
  conversation.record({ type: 'compaction', summary, tokensBefore, model, usage, note });
}
// #endregion

/**
 * A copy of the conversation that ends by asking for a summary. It starts as the last request did, so
 * the API can read most of it from its cache.
 */
export function askingForSummary({ events, parentCallId }: Conversation): Conversation {
  const copy = new Conversation(inMemoryLog(events), parentCallId);
  copy.record({ type: 'notice', text: ASK_FOR_SUMMARY });
  return copy;
}
