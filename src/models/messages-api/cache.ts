import type { InputUsage } from '../../agent/messages.ts';
import { promptOf, startsWith, tokensIn, type PromptPart } from './prompt.ts';
import type { ApiRequest } from './request.ts';

/** A shorter prefix is not cached. This is the figure for Haiku 5.5, and other models differ. */
export const MIN_CACHED_TOKENS = 512;

/** The API's memory of how earlier requests began. Nothing in it expires. */
export class PromptCache {
  readonly #prefixes: PromptPart[][] = [];

  /** Stores each prefix that the request marks, and says how its input tokens are billed. */
  bill(request: ApiRequest): InputUsage {
    const prompt = promptOf(request);
    // A mark on the request as a whole stands for a mark on its last block.
    const ends = prompt.flatMap(({ isMarked }, index) => (isMarked ? index + 1 : []));
    if (request.cache_control) ends.push(prompt.length);
    const marked = ends
      .map((end) => prompt.slice(0, end))
      .filter((prefix) => tokensIn(prefix) >= MIN_CACHED_TOKENS);

    const longest = marked.at(-1) ?? [];
    const hits = this.#prefixes.filter((prefix) => startsWith(longest, prefix));
    const read = Math.max(0, ...hits.map(tokensIn));
    this.#prefixes.push(...marked);
    return {
      input_tokens: tokensIn(prompt) - tokensIn(longest),
      cache_creation_input_tokens: tokensIn(longest) - read,
      cache_read_input_tokens: read,
    };
  }
}
