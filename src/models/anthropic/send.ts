import type Anthropic from '@anthropic-ai/sdk';
import type { Usage } from '../../agent/messages.ts';
import { checkCaps, spendingOn } from './caps.ts';
import { clientFor } from './client.ts';
import {
  addSpending,
  NOTHING_SPENT,
  type LiveListener,
  type LiveOptions,
  type Spending,
} from './options.ts';

const MAX_OUTPUT_TOKENS = 8192;

export type Params = Omit<Anthropic.MessageStreamParams, 'model' | 'max_tokens'> & {
  max_tokens?: number;
};

/**
 * Sends one request to the connected model, within the caps, and adds its cost to `options.spent`.
 * It throws a ModelFailure at a cap, and otherwise the SDK's own errors, which may quote the key.
 */
export async function send(
  params: Params,
  options: LiveOptions,
  listener: LiveListener,
  signal: AbortSignal,
): Promise<Anthropic.Message> {
  const { model } = options;
  const spend = (more: Spending) => {
    options.spent = addSpending(options.spent, more);
    listener.onSpend(more);
  };
  checkCaps(options, params);
  spend({ ...NOTHING_SPENT, requests: 1 });

  const limits = [MAX_OUTPUT_TOKENS, model.maxTokens ?? Infinity, params.max_tokens ?? Infinity];
  const draft = { text: '', thinking: '' };
  let usage: Usage | undefined;
  try {
    return await clientFor(options)
      .messages.stream({ ...params, model: model.id, max_tokens: Math.min(...limits) }, { signal })
      .on('streamEvent', (_, snapshot) => (usage = usageOf(snapshot)))
      .on('text', (more) => listener.onDraft({ ...draft, text: (draft.text += more) }))
      .on('thinking', (more) => listener.onDraft({ ...draft, thinking: (draft.thinking += more) }))
      .finalMessage();
  } finally {
    // A reply that was cut off still costs money, so it counts against the caps.
    if (usage) spend(spendingOn(model.id, usage));
    listener.onDraft(undefined);
  }
}

export const usageOf = ({ usage }: Anthropic.Message): Usage => ({
  input_tokens: usage.input_tokens,
  output_tokens: usage.output_tokens,
  cache_read_input_tokens: usage.cache_read_input_tokens ?? 0,
  cache_creation_input_tokens: usage.cache_creation_input_tokens ?? 0,
});
