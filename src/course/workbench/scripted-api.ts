import { estimateTokens } from '../../models/cost/tokens.ts';
import { admit } from '../../models/messages-api/admit.ts';
import { PromptCache } from '../../models/messages-api/cache.ts';
import { errorResponse, Objection } from '../../models/messages-api/objection.ts';
import { promptOf, tokensIn } from '../../models/messages-api/prompt.ts';
import {
  blocksOf,
  textOf,
  type ApiBlock,
  type ApiRequest,
} from '../../models/messages-api/request.ts';
import { IssuedThinking } from '../../models/messages-api/thinking.ts';
import type { HttpRequest, HttpResponse } from '../../workspace/node/process.ts';
import { fail } from './check-failure.ts';
import type {
  ModelScript,
  PlannedBlock,
  PlannedResponse,
  Received,
  Reply,
  Steps,
  ToolResult,
} from './model-script.ts';
import type { Random } from './random.ts';
import type { Api } from './record-run.ts';

/** This is far less than a real model's window, so that a check can fill it quickly. */
export const CONTEXT_WINDOW = 100_000;

interface Options {
  random: Random;
  now(): number;
  /** Hears of each request that is rejected, before the program does. */
  onObjection?(objection: Objection): void;
}

/**
 * The Messages API, with a script in place of the model. If the script throws a CheckFailure, or
 * is asked for more after it has ended, `respond` rejects with that failure.
 */
export class ScriptedApi implements Api {
  readonly key: string;
  readonly #script: ModelScript;
  readonly #options: Options;
  readonly #cache = new PromptCache();
  readonly #thinking = new IssuedThinking();
  #steps?: Steps<Reply>;
  #latest?: { reply: Reply; isLast: boolean; at: number };
  #callIds: string[] = [];

  constructor(script: ModelScript, options: Options) {
    this.key = `sk-ant-sandbox-${options.random.digits(12)}`;
    this.#script = script;
    this.#options = options;
  }

  /** Whether the script has given its last reply. */
  get isFinished(): boolean {
    return this.#latest?.isLast ?? false;
  }

  get latestReply(): Reply | undefined {
    return this.#latest?.reply;
  }

  async respond(http: HttpRequest): Promise<HttpResponse> {
    try {
      const received = this.#receive(http);
      const reply = this.#advance(received);
      if (typeof reply === 'string')
        return this.#issue({ content: [{ type: 'text', text: reply }] }, received);
      return 'status' in reply ? errorResponse(reply) : this.#issue(reply, received);
    } catch (error) {
      if (!(error instanceof Objection)) throw error;
      this.#options.onObjection?.(error);
      return errorResponse(error);
    }
  }

  #receive(http: HttpRequest): Received {
    const request = admit(http, this.key);
    const tokens = tokensIn(promptOf(request));
    checkSandboxLimits(request, tokens);
    this.#thinking.check(request);
    return {
      request,
      tokens,
      results: resultsFor(this.#callIds, request),
      usage: this.#cache.bill(request),
      waited: this.#latest ? this.#options.now() - this.#latest.at : 0,
    };
  }

  #advance(received: Received): Reply {
    if (this.#latest?.isLast) fail(describeExtraRequest(this.#latest.reply));
    this.#steps ??= stepsOf(this.#script, received);
    const { value: reply, done = false } = this.#steps.next(received);
    this.#latest = { reply, isLast: done, at: this.#options.now() };
    return reply;
  }

  #issue(planned: PlannedResponse, { request, usage }: Received): HttpResponse {
    const content = planned.content.map((block) => this.#complete(block));
    this.#callIds = blocksOf({ content }, 'tool_use').map(({ id }) => id);
    this.#thinking.add(request, { content });
    const message = {
      id: `msg_${this.#options.random.digits(12)}`,
      type: 'message',
      role: 'assistant',
      model: request.model,
      content,
      stop_reason: planned.stopReason ?? (this.#callIds.length > 0 ? 'tool_use' : 'end_turn'),
      stop_details:
        planned.stopReason === 'refusal'
          ? { type: 'refusal', category: null, explanation: null }
          : null,
      usage: { ...usage, output_tokens: estimateTokens(content) },
    };
    const headers = { 'content-type': 'application/json' };
    return { status: 200, headers, body: JSON.stringify(message) };
  }

  #complete(block: PlannedBlock): ApiBlock {
    const { random } = this.#options;
    if (block.type === 'text') return block;
    if (block.type === 'thinking') return { ...block, signature: random.digits(32) };
    const { type, name, input } = block;
    return { type, id: `toolu_${random.digits(8)}`, name, input };
  }
}

function* stepsOf(script: ModelScript, first: Received): Steps<Reply> {
  const started = script(first);
  return typeof started === 'object' && 'next' in started ? yield* started : started;
}

export function checkNotStreamed(request: ApiRequest): void {
  if (request.stream) {
    throw new Objection(
      'stream: the sandbox’s API does not stream',
      'Your request asks for a stream. The real API can send one, but the sandbox’s cannot, so leave `stream` out.',
    );
  }
}

function checkSandboxLimits(request: ApiRequest, tokens: number): void {
  checkNotStreamed(request);
  if (tokens > CONTEXT_WINDOW) {
    const [size, limit] = [tokens, CONTEXT_WINDOW].map((count) => count.toLocaleString('en'));
    throw new Objection(
      `the prompt is too long: ${tokens} tokens, and the most is ${CONTEXT_WINDOW}`,
      `Your request has about ${size} tokens, and this model’s context window holds ${limit}.`,
    );
  }
}

function resultsFor(callIds: string[], { messages }: ApiRequest): ToolResult[] {
  const results = messages.flatMap((message) => blocksOf(message, 'tool_result'));
  return callIds
    .flatMap((id) => results.filter(({ tool_use_id }) => tool_use_id === id))
    .map((result) => ({ text: textOf(result), isError: result.is_error ?? false }));
}

function describeExtraRequest(last: Reply): string {
  if (typeof last !== 'string' && 'status' in last)
    return `The API answered ${last.status}, and your program sent another request. Sending it again cannot help.`;
  if (typeof last !== 'string' && last.stopReason === 'refusal')
    return 'The model refused to go on, and your program sent another request.';
  return 'The model made no call, so the turn was over, but your program sent another request.';
}
