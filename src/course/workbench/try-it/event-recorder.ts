// The learner's harness reports nothing about itself. All that the timeline shows is worked out
// here, from what the program sends to the API and what it gets back.
import type { RunEvent } from '../../../agent/events.ts';
import { callsIn, textIn, type Response } from '../../../agent/messages.ts';
import type { Objection } from '../../../models/messages-api/objection.ts';
import {
  blocksOf,
  requestSchema,
  textOf,
  type ApiMessage,
} from '../../../models/messages-api/request.ts';
import type { HttpRequest, HttpResponse } from '../../../workspace/node/process.ts';
import type { TryItEvent } from './events.ts';
import { errorMessageIn, modelResponseIn, parseJson } from './read-exchange.ts';

const CATEGORIES = {
  read_file: 'file',
  write_file: 'file',
  edit_file: 'file',
  bash: 'shell',
} as const;

export class EventRecorder {
  readonly events: TryItEvent[];
  readonly #explanations = new Map<string, string>();
  readonly #unanswered = new Set<string>();
  /** The texts of the request before, which the timeline already shows. */
  #textsShown: Set<string>;
  #requests = 0;
  #failed?: { body: string; at: number };
  /** The latest response, and how many messages its request had. */
  #latest?: { event: Extract<RunEvent, { type: 'response' }>; messages: number };

  constructor(task: string) {
    this.#textsShown = new Set([task]);
    this.events = [
      { type: 'setup', system: '', tools: [], categories: CATEGORIES },
      { type: 'prompt', text: task },
    ];
  }

  /** Notes why a request is about to be rejected. The response itself has only the API's message. */
  objected({ message, explanation }: Objection): void {
    this.#explanations.set(message, explanation);
  }

  answered(question: string, answer: string): void {
    this.events.push({ type: 'remark', kind: 'question', question, answer });
  }

  /** Records a request, and returns the function that records its response. */
  sent({ body }: HttpRequest, at: number): (response: HttpResponse, at: number) => void {
    const request = ++this.#requests;
    if (this.#failed?.body === body)
      this.events.push({ type: 'remark', kind: 'retry', waited: at - this.#failed.at });
    this.#failed = undefined;

    const messages = requestSchema.safeParse(parseJson(body)).data?.messages ?? [];
    this.#findCompaction(messages);
    this.#findNews(messages.filter(({ role }) => role === 'user'));

    return (http, answeredAt) => {
      const response = modelResponseIn(http);
      if (response) return this.#addResponse(response, messages.length);
      const message = errorMessageIn(http);
      const explanation = this.#explanations.get(message);
      const { status } = http;
      this.events.push({ type: 'remark', kind: 'error', request, status, message, explanation });
      this.#failed = { body, at: answeredAt };
    };
  }

  #addResponse(response: Response, messages: number): void {
    for (const { id } of callsIn(response)) this.#unanswered.add(id);
    this.#latest = { event: { type: 'response', response }, messages };
    this.events.push(this.#latest.event);
  }

  /** Every request repeats the conversation, so only what has not been seen yet is added. */
  #findNews(messages: ApiMessage[]): void {
    const content = messages.flatMap((message) => message.content);
    for (const block of blocksOf({ content }, 'tool_result')) {
      if (!this.#unanswered.delete(block.tool_use_id)) continue;
      const result = {
        output: textOf(block),
        failure: block.is_error ? 'other' : undefined,
      } as const;
      this.events.push({ type: 'result', callId: block.tool_use_id, result });
    }
    const texts = blocksOf({ content }, 'text').map(({ text }) => text);
    for (const text of texts)
      if (!this.#textsShown.has(text)) this.events.push({ type: 'notice', text });
    if (texts.length > 0) this.#textsShown = new Set(texts);
  }

  /** A response was a summary if the next request is shorter than its own, and quotes it. */
  #findCompaction(messages: ApiMessage[]): void {
    if (!this.#latest || messages.length >= this.#latest.messages) return;
    const { event } = this.#latest;
    const summary = textIn(event.response).trim();
    const texts = messages.flatMap((message) => blocksOf(message, 'text'));
    const quoting = texts.find(({ text }) => text.includes(summary));
    if (!summary || !quoting || callsIn(event.response).length > 0) return;

    const tokensBefore = inputTokensOf(event.response);
    this.events[this.events.indexOf(event)] = { type: 'compaction', summary, tokensBefore };
    this.#textsShown.add(quoting.text);
    this.#latest = undefined;
  }
}

function inputTokensOf({ usage }: Response): number | undefined {
  if (!usage) return undefined;
  const { input_tokens, cache_read_input_tokens, cache_creation_input_tokens } = usage;
  return input_tokens + (cache_read_input_tokens ?? 0) + (cache_creation_input_tokens ?? 0);
}
