import { ASK_FOR_SUMMARY } from '../../agent/compaction.ts';
import { summaryMessage } from '../../agent/conversation.ts';
import type { Compaction, RunEvent } from '../../agent/events.ts';
import type { AssistantBlock, Bill, Response, Usage } from '../../agent/messages.ts';
import { resultText } from '../../agent/result.ts';
import { addCharges, chargeFor, NO_CHARGE, type Charge } from './charge.ts';
import { REFERENCE_MODEL, type Tokens } from './prices.ts';
import { estimateTokens, TOKENS_PER_IMAGE } from './tokens.ts';

/** The window that runs are measured against, in tokens, unless a live model reports its own. */
export const CONTEXT_WINDOW = 200_000;

/** What fills one agent's context window, in estimated tokens. */
export interface ContextSize {
  system: number;
  tools: number;
  summary: number;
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

/** What the meter knows of one agent's window. */
interface AgentWindow {
  agent?: string;
  context: ContextSize;
  /** The part of `context.user` that came after the latest response, and so outlasts a compaction. */
  unanswered: number;
  /** The size that the API last reported, beside the estimate at that moment. */
  reported?: { tokens: number; estimate: number };
}

export const sizeOf = ({ system, tools, summary, user, model, results }: ContextSize) =>
  system + tools + summary + user + model + results;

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
  /** Every request that was answered, including those that asked for a summary. */
  readonly requests: MeteredRequest[] = [];
  /** How many more requests failed or were stopped. The totals below include them. */
  discarded = 0;
  input = 0;
  output = 0;
  /** Requests that had no real model are priced as the reference model's, without caching. */
  charge: Charge = NO_CHARGE;
  /** Whether a real model was asked. */
  measured = false;
  /** Whether some of a real model's tokens went unreported, and had to be estimated. */
  estimated = false;
  /** Whether every request so far went to a model on the learner's computer. */
  allLocal = true;

  readonly #windows = new Map<string | undefined, AgentWindow>();

  constructor(events: readonly RunEvent[] = []) {
    for (const event of events) this.add(event);
  }

  /** The main agent's context. Each subagent has a separate one. */
  get context(): ContextSize {
    return this.#windowOf(undefined).context;
  }

  /** How full an agent's window is: the API's last count, plus an estimate of what has come since. */
  fillOf(agent?: string): { tokens: number; exact: boolean } {
    const { context, reported } = this.#windowOf(agent);
    if (!reported) return { tokens: sizeOf(context), exact: false };
    const since = sizeOf(context) - reported.estimate;
    return { tokens: reported.tokens + since, exact: since === 0 };
  }

  add(event: RunEvent): void {
    const window = this.#windowOf(event.agent);
    const { context } = window;

    if (event.type === 'setup') {
      context.system = estimateTokens(event.system);
      context.tools = event.tools.reduce((sum, tool) => sum + estimateTokens(tool), 0);
    } else if (event.type === 'prompt' || event.type === 'notice') {
      const tokens = estimateTokens(event.text);
      context.user += tokens;
      window.unanswered += tokens;
    } else if (event.type === 'result') {
      const images = event.result.images?.length ?? 0;
      context.results += estimateTokens(resultText(event.result)) + images * TOKENS_PER_IMAGE;
    } else if (event.type === 'response') {
      this.#addRequest(event.response, window);
      window.unanswered = 0;
    } else if (event.type === 'compaction') {
      this.#addCompaction(event, window);
    } else if (event.type === 'discarded') {
      this.discarded++;
      this.#addToTotals(event);
      this.measured = true;
    }
  }

  #windowOf(agent: string | undefined): AgentWindow {
    const window = this.#windows.get(agent) ?? {
      agent,
      context: { system: 0, tools: 0, summary: 0, user: 0, model: 0, results: 0 },
      unanswered: 0,
    };
    this.#windows.set(agent, window);
    return window;
  }

  /** Writing the summary is a request like any other, and is paid for. */
  #addCompaction({ summary, model = '', usage }: Compaction, window: AgentWindow): void {
    window.context.user += estimateTokens(ASK_FOR_SUMMARY);
    this.#addRequest({ content: [{ type: 'text', text: summary }], model, usage }, window);
    Object.assign(window.context, {
      summary: estimateTokens(summaryMessage(summary)),
      user: window.unanswered,
      model: 0,
      results: 0,
    });
    window.reported = undefined;
  }

  #addRequest({ content, usage, model }: Omit<Response, 'stop_reason'>, window: AgentWindow): void {
    const { context, agent } = window;
    const written = content.reduce((sum, block) => sum + tokensIn(block), 0);
    const estimate = { input_tokens: sizeOf(context), output_tokens: written };
    const { input, output } = this.#addToTotals(
      usage ? { model, usage } : { model: REFERENCE_MODEL, usage: estimate },
    );
    context.model += written;
    window.reported =
      usage && !usage.estimated ? { tokens: input + output, estimate: sizeOf(context) } : undefined;
    this.requests.push({ input, output, agent });
    this.measured ||= usage !== undefined;
  }

  #addToTotals({ model, usage }: Bill): MeteredRequest {
    const { input: uncached, cacheRead, cacheWrite5m, output } = tokensOf(usage);
    const input = uncached + cacheRead + cacheWrite5m;
    this.input += input;
    this.output += output;
    this.estimated ||= usage.estimated === true;
    this.allLocal &&= usage.local === true;
    this.charge = addCharges(this.charge, chargeFor(model, usage));
    return { input, output };
  }
}
