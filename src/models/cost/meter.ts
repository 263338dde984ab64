import type { RunEvent } from '../../agent/events.ts';
import type { AssistantBlock, Response, Usage } from '../../agent/messages.ts';
import { resultText } from '../../agent/result.ts';
import { costOf, REFERENCE_MODEL, type Tokens } from './prices.ts';
import { estimateTokens, TOKENS_PER_IMAGE } from './tokens.ts';

/** The window that runs are measured against, in tokens, unless a live model reports its own. */
export const CONTEXT_WINDOW = 200_000;

/** What fills one agent's context window, in estimated tokens. */
export interface ContextSize {
  system: number;
  tools: number;
  user: number;
  model: number;
  results: number;
}

export interface MeteredRequest {
  /** The tokens of the whole prompt, cached or not. */
  input: number;
  output: number;
  agent?: string;
}

export const sizeOf = ({ system, tools, user, model, results }: ContextSize) =>
  system + tools + user + model + results;

const emptyContext = (): ContextSize => ({ system: 0, tools: 0, user: 0, model: 0, results: 0 });

function tokensIn(block: AssistantBlock): number {
  if (block.type === 'tool_use') return estimateTokens({ name: block.name, input: block.input });
  if (block.type === 'text') return estimateTokens(block.text);
  return block.type === 'thinking' ? estimateTokens(block.thinking) : 0;
}

export const tokensOf = (usage: Usage): Required<Omit<Tokens, 'cacheWrite1h'>> => ({
  input: usage.input_tokens,
  output: usage.output_tokens,
  cacheRead: usage.cache_read_input_tokens ?? 0,
  cacheWrite5m: usage.cache_creation_input_tokens ?? 0,
});

/**
 * Adds up a run's tokens and cost from its events. It estimates whatever the API did not report.
 */
export class Meter {
  /** The main agent's context. Each subagent has a separate one. */
  readonly context = emptyContext();
  readonly requests: MeteredRequest[] = [];
  input = 0;
  output = 0;
  /**
   * The total cost, or undefined if a price is unknown. Estimated requests are priced as the
   * reference model's, without caching.
   */
  dollars: number | undefined = 0;
  measured = false;

  readonly #contexts = new Map<string | undefined, ContextSize>([[undefined, this.context]]);

  constructor(events: readonly RunEvent[] = []) {
    for (const event of events) this.add(event);
  }

  add(event: RunEvent): void {
    const context = this.#contexts.get(event.agent) ?? emptyContext();
    this.#contexts.set(event.agent, context);

    if (event.type === 'setup') {
      context.system = estimateTokens(event.system);
      context.tools = event.tools.reduce((sum, tool) => sum + estimateTokens(tool), 0);
    } else if (event.type === 'prompt' || event.type === 'notice') {
      context.user += estimateTokens(event.text);
    } else if (event.type === 'result') {
      const images = event.result.images?.length ?? 0;
      context.results += estimateTokens(resultText(event.result)) + images * TOKENS_PER_IMAGE;
    } else if (event.type === 'response') {
      this.#addRequest(event.response, context, event.agent);
    }
  }

  #addRequest({ content, usage, model }: Response, context: ContextSize, agent?: string): void {
    const written = content.reduce((sum, block) => sum + tokensIn(block), 0);
    const tokens = tokensOf(usage ?? { input_tokens: sizeOf(context), output_tokens: written });
    const input = tokens.input + tokens.cacheRead + tokens.cacheWrite5m;
    const cost = costOf(usage ? model : REFERENCE_MODEL, tokens);
    context.model += written;
    this.requests.push({ input, output: tokens.output, agent });
    this.input += input;
    this.output += tokens.output;
    this.dollars =
      cost === undefined || this.dollars === undefined ? undefined : this.dollars + cost;
    this.measured ||= usage !== undefined;
  }
}
