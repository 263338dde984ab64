import type Anthropic from '@anthropic-ai/sdk';
import {
  APIConnectionError,
  APIConnectionTimeoutError,
  APIError,
  APIUserAbortError,
} from '@anthropic-ai/sdk';
import type { Bill } from '../../agent/messages.ts';
import { ModelFailure } from '../../agent/model.ts';
import { counted } from '../../text/counted.ts';
import { allowanceFor, spendingOn } from './caps.ts';
import { clientFor } from './client.ts';
import { brokenReply, isAnswer } from './failures.ts';
import {
  addSpending,
  NOTHING_SPENT,
  type LiveListener,
  type LiveOptions,
  type Spending,
} from './options.ts';
import { ReplySoFar } from './reply-so-far.ts';
import { estimateInputTokens } from './request-size.ts';

const MAX_OUTPUT_TOKENS = 8192;

export type Params = Omit<Anthropic.MessageStreamParams, 'model' | 'max_tokens'> & {
  max_tokens?: number;
};

export interface SendListener extends LiveListener {
  /** Is called once for each request that was sent, however that ended. */
  onBill?(bill: Bill): void;
}

/**
 * Sends one request to the connected model, within the caps, and adds its cost to `options.spent`.
 * It throws a ModelFailure at a cap or a broken reply, and otherwise the SDK's own errors, which may
 * quote the key.
 */
export async function send(
  params: Params,
  options: LiveOptions,
  listener: SendListener,
  signal: AbortSignal,
): Promise<Anthropic.Message> {
  signal.throwIfAborted();
  const { model } = options;
  const limits = [MAX_OUTPUT_TOKENS, model.maxTokens ?? Infinity, params.max_tokens ?? Infinity];
  const wanted = { ...params, model: model.id, max_tokens: Math.min(...limits) };
  const { maxTokens, cap } = allowanceFor(options, wanted);

  const message = await stream({ ...wanted, max_tokens: maxTokens }, options, listener, signal);
  if (!cap || message.stop_reason !== 'max_tokens') return message;
  throw new ModelFailure(
    `The reply was cut off at ${counted(maxTokens, 'token')} to stay within ${cap}, so nothing in it was used. Raise the cap to go on.`,
    { retry: true },
  );
}

async function stream(
  params: Anthropic.MessageStreamParams,
  options: LiveOptions,
  listener: SendListener,
  signal: AbortSignal,
): Promise<Anthropic.Message> {
  const client = clientFor(options);
  const reply = new ReplySoFar(params.model, estimateInputTokens(params));
  const count = counterFor(options, listener);
  let hasConnected = false;
  let isFree = false;

  function bill(): Bill {
    const { model, usage } = isFree ? { model: params.model, usage: NO_USAGE } : reply.bill;
    return { model, usage: options.local ? { ...usage, local: true } : usage };
  }

  // The cost is counted as the reply grows, because a reload would leave no chance to do it later.
  function report(): void {
    const { model, usage } = bill();
    count({ ...spendingOn(model, usage), requests: 1, caveats: [] });
    listener.onDraft({
      stage: reply.hasBegun ? 'streaming' : 'sent',
      text: reply.text,
      thinking: reply.thinking,
    });
  }

  try {
    report();
    return await client.messages
      .stream(params, { signal })
      .on('connect', () => (hasConnected = true))
      .on('streamEvent', (event, snapshot) => {
        reply.add(event, snapshot);
        report();
      })
      .finalMessage();
  } catch (error) {
    isFree = !hasConnected && wasNotTakenUp(error);
    const hadBegun = reply.hasBegun || (hasConnected && error instanceof APIConnectionError);
    throw hadBegun && !isAnswer(error) ? brokenReply(error, options) : error;
  } finally {
    const { model, usage } = bill();
    count({ ...spendingOn(model, usage), requests: 1 });
    listener.onBill?.({ model, usage });
  }
}

const NO_USAGE = { input_tokens: 0, output_tokens: 0 };

/** A request that we gave up on may still be at work, and be charged. A refused one is not. */
const wasNotTakenUp = (error: unknown) =>
  error instanceof APIError &&
  !(error instanceof APIUserAbortError || error instanceof APIConnectionTimeoutError);

/** Returns a function that is given one request's spending so far, and passes on what has changed. */
function counterFor(options: LiveOptions, listener: LiveListener) {
  let before = NOTHING_SPENT;
  return (now: Spending) => {
    const more = {
      requests: now.requests - before.requests,
      dollars: now.dollars - before.dollars,
      tokens: now.tokens - before.tokens,
      caveats: now.caveats,
    };
    before = now;
    options.spent = addSpending(options.spent, more);
    listener.onSpend(more);
  };
}
