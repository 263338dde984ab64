// A check's script fails the check when the program does something wrong. A task's script has no
// check to fail, so it does what a model would: it says what went wrong, and stops.
import { blocksOf, textOf, type ApiRequest } from '../../../models/messages-api/request.ts';
import {
  say,
  type PlannedCall,
  type Received,
  type Steps,
  type ToolResult,
} from '../model-script.ts';

const MAX_QUOTE_LENGTH = 400;
/** The lines of a result that a summary keeps, before the script has had a turn to note them. */
const NOTABLE_LINE = /^ERROR .*/gm;

/** Ends a script early. Its message is the model's last answer. */
export class GiveUp extends Error {}

/** Stops at a result that is not what the script needs, and quotes it. */
export function giveUp(doing: string, { text, isError }: ToolResult): never {
  const start = text.trim().slice(0, MAX_QUOTE_LENGTH).toWellFormed();
  const quote = text.trim().length > MAX_QUOTE_LENGTH ? `${start}…` : start;
  const got = isError ? 'got an error' : 'did not get what I expected';
  const result = quote ? `The result was:\n\n${quote}` : 'The result was empty.';
  throw new GiveUp(`I tried to ${doing}, and ${got}, so I am stopping here. ${result}`);
}

/** The scripted model's side of one turn. */
export class Turn {
  #latest: Received;
  readonly #notes: string[] = [];

  constructor(first: Received) {
    this.#latest = first;
  }

  has(tool: string): boolean {
    return this.#latest.request.tools.some(({ name }) => name === tool);
  }

  /** Gives up unless the request declares all these tools. */
  needs(...tools: string[]): void {
    const missing = tools.find((tool) => !this.has(tool));
    if (missing)
      throw new GiveUp(`I need a tool named \`${missing}\` for that, and this request has none.`);
  }

  /** Keeps a finding for the summary, in case the harness asks for one. */
  note(finding: string): void {
    this.#notes.push(finding);
  }

  /** Says something and makes the calls in one response. It returns a result for each of them. */
  *call<const Calls extends PlannedCall[]>(
    text: string,
    ...calls: Calls
  ): Steps<{ [Index in keyof Calls]: ToolResult }> {
    this.needs(...calls.map(({ name }) => name));
    this.#latest = yield { content: [say(text), ...calls] };
    const { results } = this.#latest;
    if (results.length !== calls.length)
      throw new GiveUp('This request has no result for my last call, so I cannot go on.');
    if (asksForSummary(this.#latest.request)) yield* this.#summarise(calls, results);
    return results as { [Index in keyof Calls]: ToolResult };
  }

  /** Answers with an API error, and waits for the program to send the request again. */
  *fail(status: number, message: string, headers?: Record<string, string>): Steps<Received> {
    return (this.#latest = yield { status, message, headers });
  }

  *#summarise(calls: PlannedCall[], results: ToolResult[]): Steps<void> {
    const latest = calls.map(({ name, input }, index) => {
      const subject = String(input.path ?? input.command);
      const { isError, text = '' } = results[index] ?? {};
      const notable = (text.match(NOTABLE_LINE) ?? []).map((line) => ` It has \`${line}\`.`);
      return `${name} on ${subject} gave ${isError ? 'an error' : 'a result'}.${notable.join('')}`;
    });
    const summary = [...this.#notes, 'My latest calls:', ...latest].join('\n');
    this.#latest = yield summary;
    const { system, messages } = this.#latest.request;
    if (![{ content: system }, ...messages].some((message) => textOf(message).includes(summary)))
      throw new GiveUp('This request does not have my summary, so I cannot tell what I have done.');
  }
}

function asksForSummary({ messages, tool_choice }: ApiRequest): boolean {
  const afterResults = messages.slice(
    messages.findLastIndex((message) => blocksOf(message, 'tool_result').length > 0),
  );
  return tool_choice?.type === 'none' || /summar/i.test(afterResults.map(textOf).join('\n'));
}
