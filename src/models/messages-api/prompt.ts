import { estimateTokens } from '../cost/tokens.ts';
import type { ApiRequest } from './request.ts';

/** A tool's definition, or one block of the system prompt or of a message. */
export interface PromptPart {
  /** What the model reads. A cache mark is no part of that, so moving one changes nothing here. */
  text: string;
  isMarked: boolean;
}

/** Lays a request out in the order that the model reads it: tools, system prompt, messages. */
export function promptOf({ tools, system, messages }: ApiRequest): PromptPart[] {
  const blocks = messages.flatMap(({ role, content }) => content.map((one) => ({ role, ...one })));
  return [...tools, ...system, ...blocks].map((part) => ({
    text: JSON.stringify({ ...part, cache_control: undefined }),
    isMarked: 'cache_control' in part && Boolean(part.cache_control),
  }));
}

export const tokensIn = (prompt: PromptPart[]): number =>
  prompt.reduce((sum, { text }) => sum + estimateTokens(text), 0);

export const startsWith = (prompt: PromptPart[], prefix: PromptPart[]): boolean =>
  prefix.every(({ text }, index) => text === prompt[index]?.text);
