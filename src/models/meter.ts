import type { RunEvent } from '../harness/events.ts';
import type { AssistantBlock } from '../harness/messages.ts';
import { resultText } from '../harness/result.ts';
import { costOf, REFERENCE_MODEL } from './prices.ts';
import { estimateTokens, TOKENS_PER_IMAGE } from './tokens.ts';

/** What fills one agent's context window, in estimated tokens. */
export interface Context {
  system: number;
  tools: number;
  user: number;
  model: number;
  results: number;
}

export const sizeOf = ({ system, tools, user, model, results }: Context) =>
  system + tools + user + model + results;

const emptyContext = (): Context => ({ system: 0, tools: 0, user: 0, model: 0, results: 0 });

function tokensIn(block: AssistantBlock): number {
  if (block.type === 'tool_use') return estimateTokens({ name: block.name, input: block.input });
  if (block.type === 'text') return estimateTokens(block.text);
  return block.type === 'thinking' ? estimateTokens(block.thinking) : 0;
}

/** A run's events, folded into estimated tokens and cost. */
export class Meter {
  /** The main agent's. A subagent has a context of its own. */
  readonly context = emptyContext();
  readonly requests: { input: number; output: number; agent?: string }[] = [];
  input = 0;
  output = 0;
  /** At the reference model's prices, without caching. */
  dollars = 0;

  readonly #contexts = new Map<string | undefined, Context>([[undefined, this.context]]);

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
      const input = sizeOf(context);
      const output = event.response.content.reduce((sum, block) => sum + tokensIn(block), 0);
      context.model += output;
      this.requests.push({ input, output, agent: event.agent });
      this.input += input;
      this.output += output;
      this.dollars += costOf(REFERENCE_MODEL, { input, output }) ?? 0;
    }
  }
}
