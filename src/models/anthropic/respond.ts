import type Anthropic from '@anthropic-ai/sdk';
import {
  callsIn,
  type AssistantBlock,
  type Bill,
  type Request,
  type Response,
  type Usage,
} from '../../agent/messages.ts';
import { ModelFailure, type ModelReply } from '../../agent/model.ts';
import { FULL_CONTEXT, toModelFailure } from './failures.ts';
import type { LiveOptions } from './options.ts';
import { send, type Params, type SendListener } from './send.ts';
import { sendable } from './sendable.ts';

/**
 * Gets one response from a real model, asking again if the API pauses it, and adds the cost to
 * `options.spent`.
 */
export async function respondLive(
  request: Request,
  options: LiveOptions,
  listener: SendListener,
  signal: AbortSignal,
): Promise<ModelReply> {
  const content: AssistantBlock[] = [];
  const usages: Usage[] = [];
  const onBill = (bill: Bill) => {
    usages.push(bill.usage);
    listener.onBill?.(bill);
  };
  for (;;) {
    const soFar = content.length > 0 ? [{ role: 'assistant' as const, content }] : [];
    const message = await stream(
      sendable({ ...request, messages: [...request.messages, ...soFar] }, options),
      options,
      { ...listener, onBill },
      signal,
    );
    content.push(...message.content.flatMap(blockOf));
    if (message.stop_reason === 'pause_turn') continue;
    const response = {
      model: message.model,
      content,
      stop_reason: message.stop_reason ?? '',
      usage: totalOf(usages),
    };
    return checkStopReason(response, message);
  }
}

async function stream(
  request: Request,
  options: LiveOptions,
  listener: SendListener,
  signal: AbortSignal,
): Promise<Anthropic.Message> {
  const params = {
    messages: request.messages,
    cache_control: { type: 'ephemeral' },
    ...(request.system && { system: request.system }),
    ...(request.tools.length > 0 && { tools: request.tools }),
    ...(options.model.thinks && { thinking: { type: 'adaptive', display: 'summarized' } }),
  } as Params;
  try {
    return await send(params, options, listener, signal);
  } catch (error) {
    signal.throwIfAborted();
    throw toModelFailure(error, options);
  }
}

/**
 * Converts a block of the reply. Thinking blocks are kept unchanged, because the API checks them.
 */
function blockOf(block: Anthropic.ContentBlock): AssistantBlock | [] {
  switch (block.type) {
    case 'text':
      return block.text ? { type: 'text', text: block.text } : [];
    case 'tool_use':
      return { type: 'tool_use', id: block.id, name: block.name, input: block.input };
    case 'thinking':
    case 'redacted_thinking':
      return block;
    default:
      return [];
  }
}

function totalOf(usages: Usage[]): Usage {
  const sum = (key: Extract<keyof Usage, `${string}_tokens`>) =>
    usages.reduce((total, usage) => total + (usage[key] ?? 0), 0);
  return {
    input_tokens: sum('input_tokens'),
    output_tokens: sum('output_tokens'),
    cache_read_input_tokens: sum('cache_read_input_tokens'),
    cache_creation_input_tokens: sum('cache_creation_input_tokens'),
    ...(usages.some(({ estimated }) => estimated) && { estimated: true }),
    ...(usages.every(({ local }) => local) && { local: true }),
  };
}

// #region stop-reason
/**
 * Throws if a response must not be acted on. It is then not recorded, so the request can be
 * retried.
 */
function checkStopReason(response: Response, { stop_details }: Anthropic.Message): ModelReply {
  const hasCalls = callsIn(response).length > 0;
  switch (response.stop_reason) {
    case 'tool_use':
      return { response: hasCalls ? response : { ...response, stop_reason: 'end_turn' } };
    case 'model_context_window_exceeded':
      throw new ModelFailure(FULL_CONTEXT, { retry: false });
    case 'refusal':
      throw new ModelFailure(
        `The model declined to go on. ${stop_details?.explanation ?? ''}`.trim(),
        { retry: false },
      );
    case 'schema_enforcement_failed':
      throw new ModelFailure("The model's call did not fit the tool's schema, so it was not run.", {
        retry: true,
      });
    case 'max_tokens':
      if (!hasCalls) return { response };
      throw new ModelFailure(
        'The model ran out of output tokens in the middle of a tool call, so the call was not run.',
        { retry: true },
      );
    default:
      return { response };
  }
}
// #endregion
