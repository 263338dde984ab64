import { Objection } from './objection.ts';
import { promptOf, startsWith, type PromptPart } from './prompt.ts';
import { blocksOf, type ApiBlock, type ApiRequest } from './request.ts';

interface Thought {
  thinking: string;
  /** What the model had read when it thought this. */
  prompt: PromptPart[];
  /** The calls that it made in the same response. */
  callIds: string[];
}

/**
 * The thinking blocks that the API has given out. Each has to come back unchanged, after the same
 * history. The real API keeps no list, because it can tell all this from the block's signature.
 */
export class IssuedThinking {
  readonly #bySignature = new Map<string, Thought>();

  add(request: ApiRequest, response: { content: ApiBlock[] }): void {
    const callIds = blocksOf(response, 'tool_use').map(({ id }) => id);
    for (const { signature, thinking } of blocksOf(response, 'thinking'))
      this.#bySignature.set(signature, { thinking, prompt: promptOf(request), callIds });
  }

  /** Throws an Objection if the request has lost or changed any thinking, or what led to it. */
  check(request: ApiRequest): void {
    const idsWithThinking = [...this.#bySignature.values()].flatMap(({ callIds }) => callIds);
    for (const [index, message] of request.messages.entries()) {
      const blocks = blocksOf(message, 'thinking');
      const calls = blocksOf(message, 'tool_use');
      if (blocks.length === 0 && calls.some(({ id }) => idsWithThinking.includes(id))) {
        throw new Objection(
          `messages.${index}: a thinking block is missing`,
          'The model’s response had a `thinking` block, and your request left it out. The whole of `content` has to go back as it came.',
        );
      }
      for (const block of blocks) this.#checkBlock(request, index, block);
    }
  }

  #checkBlock(request: ApiRequest, index: number, block: { thinking: string; signature: string }) {
    const issued = this.#bySignature.get(block.signature);
    if (issued?.thinking !== block.thinking) {
      throw new Objection(
        `messages.${index}: a thinking block was altered`,
        'Your request changed a `thinking` block. It has to go back exactly as it came.',
      );
    }
    const before = promptOf({ ...request, messages: request.messages.slice(0, index) });
    if (before.length !== issued.prompt.length || !startsWith(before, issued.prompt)) {
      throw new Objection(
        `messages.${index}: the history before a thinking block has changed`,
        'Your request keeps a `thinking` block, but the tools, the system prompt or the messages before it are no longer what the model saw.',
      );
    }
  }
}
