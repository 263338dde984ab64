// Two guesses at a request's input tokens, for use before the API has counted them.
import type Anthropic from '@anthropic-ai/sdk';
import { estimateTokens, TOKENS_PER_IMAGE } from '../cost/tokens.ts';

/** Code and most other alphabets take more tokens than English, so the high guess goes by bytes. */
const FEWEST_BYTES_PER_TOKEN = 2.5;
const MOST_TOKENS_PER_IMAGE = 5000;

type Request = Pick<Anthropic.MessageStreamParams, 'messages'>;

/** Images are found by their place, since a call's input may hold any text under any name. */
function partsOf(request: Request): { text: string; images: number } {
  const images = request.messages
    .flatMap(({ content }) => (typeof content === 'string' ? [] : content))
    .flatMap<{ type: string }>((block) =>
      block.type === 'tool_result' && Array.isArray(block.content) ? block.content : block,
    )
    .filter(({ type }) => type === 'image');
  const text = JSON.stringify(request, (_, value) => (images.includes(value) ? undefined : value));
  return { text, images: images.length };
}

export function estimateInputTokens(request: Request): number {
  const { text, images } = partsOf(request);
  return estimateTokens(text) + images * TOKENS_PER_IMAGE;
}

/** A guess that is meant to be too high. Text as dense as base64 can still exceed it. */
export function inputTokensAtMost(request: Request): number {
  const { text, images } = partsOf(request);
  const bytes = new TextEncoder().encode(text).length;
  return Math.ceil(bytes / FEWEST_BYTES_PER_TOKEN) + images * MOST_TOKENS_PER_IMAGE;
}
