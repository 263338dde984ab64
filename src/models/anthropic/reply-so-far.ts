import type Anthropic from '@anthropic-ai/sdk';
import type { Bill, Usage } from '../../agent/messages.ts';
import { estimateTokens } from '../cost/tokens.ts';

/**
 * Follows one reply as it streams, and can say at any moment what it has used. The API counts the
 * input at the start, but the output only at the end, which a stopped reply never reaches.
 */
export class ReplySoFar {
  text = '';
  thinking = '';
  #callInputs = '';
  #message?: Anthropic.Message;
  #hasFinalCount = false;
  readonly #model: string;
  readonly #estimatedInput: number;

  constructor(model: string, estimatedInput: number) {
    this.#model = model;
    this.#estimatedInput = estimatedInput;
  }

  add(event: Anthropic.MessageStreamEvent, snapshot: Anthropic.Message): void {
    this.#message = snapshot;
    if (event.type === 'message_delta') this.#hasFinalCount = snapshot.usage.output_tokens > 0;
    if (event.type !== 'content_block_delta') return;
    const { delta } = event;
    if (delta.type === 'text_delta') this.text += delta.text;
    if (delta.type === 'thinking_delta') this.thinking += delta.thinking;
    if (delta.type === 'input_json_delta') this.#callInputs += delta.partial_json;
  }

  get hasBegun(): boolean {
    return this.#message !== undefined;
  }

  get bill(): Bill {
    // A gateway may leave out any count, whatever the SDK's types say.
    const reported: Partial<Anthropic.Usage> = this.#message?.usage ?? {};
    const input = reported.input_tokens ?? 0;
    const read = reported.cache_read_input_tokens ?? 0;
    const written = reported.cache_creation_input_tokens ?? 0;
    const writtenForAnHour = reported.cache_creation?.ephemeral_1h_input_tokens;
    const hasInputCount = input + read + written > 0;
    const streamed = this.#hasFinalCount
      ? 0
      : estimateTokens(this.thinking + this.text + this.#callInputs);

    const usage: Usage = {
      input_tokens: hasInputCount ? input : this.#estimatedInput,
      output_tokens: Math.max(reported.output_tokens ?? 0, streamed),
      cache_read_input_tokens: read,
      cache_creation_input_tokens: written,
    };
    if (writtenForAnHour) usage.cache_creation = { ephemeral_1h_input_tokens: writtenForAnHour };
    if (!hasInputCount || !this.#hasFinalCount) usage.estimated = true;
    return { model: this.#message?.model ?? this.#model, usage };
  }
}
