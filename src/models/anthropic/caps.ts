// The caps are kept by looking ahead. A request goes only if what is left would pay for its input at
// the worst, and its reply is limited to what the rest would pay for.
import type Anthropic from '@anthropic-ai/sdk';
import type { Usage } from '../../agent/messages.ts';
import { ModelFailure } from '../../agent/model.ts';
import { counted } from '../../text/counted.ts';
import { boundOf, chargeFor } from '../cost/charge.ts';
import type { LiveOptions, Spending } from './options.ts';
import { inputTokensAtMost } from './request-size.ts';

/** With less room than this, a reply is likely to be cut off, and so paid for to no purpose. */
const SHORTEST_USEFUL_REPLY = 1024;

/** What some usage counts against the caps. An unknown model's tokens have a cap of their own. */
export function spendingOn(model: string, usage: Usage): Spending {
  const charge = chargeFor(model, usage);
  const cached = (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0);
  const tokens = usage.input_tokens + cached + usage.output_tokens;
  return { ...charge, requests: 0, tokens: charge.caveats.includes('unknown-model') ? tokens : 0 };
}

/** How long a reply may be. If a cap has made that less than was wanted, `cap` names it. */
export interface Allowance {
  maxTokens: number;
  cap?: string;
}

const stop = (what: string) =>
  new ModelFailure(`${what}, so nothing was sent. Raise the cap to go on.`, { retry: true });

/** Throws if a cap is reached, or leaves too little for this request and a useful reply. */
export function allowanceFor(
  { caps, spent, model, local }: LiveOptions,
  request: Anthropic.MessageStreamParams,
): Allowance {
  if (spent.requests >= caps.requests)
    throw stop(`You have reached your turn cap of ${counted(caps.requests, 'request')}`);
  if (local) return { maxTokens: request.max_tokens };

  const input = inputTokensAtMost(request);
  const worstCase = (output: number) =>
    boundOf(model.id, { input: 0, [dearestKindOfInput(request)]: input, output });
  const { dollars: forInput, caveats } = worstCase(0);
  const perOutputToken = worstCase(1).dollars - forInput;
  const isUnpriced = caveats.includes('unknown-model');

  const byDollars = {
    maxTokens: Math.floor((caps.dollars - spent.dollars - forInput) / perOutputToken),
    cap: `your spending cap of $${caps.dollars}`,
  };
  const byTokens = {
    maxTokens: isUnpriced ? caps.tokens - spent.tokens - input : Infinity,
    cap: `your cap of ${counted(caps.tokens, 'token')} at an unknown price`,
  };
  const tighter = byTokens.maxTokens < byDollars.maxTokens ? byTokens : byDollars;
  if (tighter.maxTokens >= request.max_tokens) return { maxTokens: request.max_tokens };
  if (tighter.maxTokens >= SHORTEST_USEFUL_REPLY) return tighter;
  const why =
    isUnpriced && tighter === byDollars
      ? 'This model’s price is unknown, so it is counted at the highest in the table. '
      : '';
  throw stop(`${why}The next request could pass ${tighter.cap}`);
}

/** The cache may have expired, so a request that uses it may pay to write all of its input again. */
function dearestKindOfInput(request: Anthropic.MessageStreamParams) {
  const json = JSON.stringify(request);
  if (json.includes('"ttl":"1h"')) return 'cacheWrite1h';
  return json.includes('"cache_control":') ? 'cacheWrite5m' : 'input';
}
