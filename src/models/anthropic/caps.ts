import type Anthropic from '@anthropic-ai/sdk';
import type { Usage } from '../../agent/messages.ts';
import { ModelFailure } from '../../agent/model.ts';
import { counted } from '../../text/counted.ts';
import { tokensOf } from '../cost/meter.ts';
import { costOf } from '../cost/prices.ts';
import { estimateTokens, TOKENS_PER_IMAGE } from '../cost/tokens.ts';
import type { LiveOptions, Spending } from './options.ts';

/**
 * What one request counts against the spending caps: dollars, or tokens if its price is unknown.
 */
export function spendingOn(model: string, usage: Usage): Spending {
  const tokens = tokensOf(usage);
  const dollars = costOf(model, tokens);
  const total = Object.values(tokens).reduce((sum, count) => sum + count, 0);
  return { requests: 0, dollars: dollars ?? 0, tokens: dollars === undefined ? total : 0 };
}

type Request = Pick<Anthropic.MessageStreamParams, 'messages'>;

/** Images are found by their place, since a call's input may hold any text under any name. */
function estimateRequestTokens(request: Request): number {
  const blocks = request.messages
    .flatMap(({ content }) => (typeof content === 'string' ? [] : content))
    .flatMap<{ type: string }>((block) =>
      block.type === 'tool_result' && Array.isArray(block.content) ? block.content : block,
    );
  const images = new Set(blocks.filter(({ type }) => type === 'image'));
  const text = JSON.stringify(request, (_, value) => (images.has(value) ? undefined : value));
  return estimateTokens(text) + images.size * TOKENS_PER_IMAGE;
}

/** Throws if a cap is reached, or if sending this request would by itself pass one. */
export function checkCaps({ caps, spent, model }: LiveOptions, request: Request): void {
  const next = spendingOn(model.id, {
    input_tokens: estimateRequestTokens(request),
    output_tokens: 0,
  });
  const stop = (what: string) =>
    new ModelFailure(`${what}, so nothing was sent. Raise the cap to go on.`, { retry: true });

  if (spent.requests >= caps.requests)
    throw stop(`You have reached your turn cap of ${counted(caps.requests, 'request')}`);
  if (spent.dollars + next.dollars > caps.dollars)
    throw stop(`The next request would pass your spending cap of $${caps.dollars}`);
  if (spent.tokens + next.tokens > caps.tokens) {
    throw stop(
      `This model's price is unknown, and the next request would pass your cap of ${counted(caps.tokens, 'token')}`,
    );
  }
}
