// An imported trace keeps only the start of each long text. This module gives a row its whole text
// back, by importing that row's lines again with nothing shortened.
import { callsIn } from '../agent/messages.ts';
import { TraceBuilder } from './import/builder.ts';
import { loggedIdOf } from './import/calls.ts';
import { logReaderFor } from './import/formats.ts';
import { asObject } from './import/json.ts';
import { LineReader } from './line-reader.ts';
import { Timeline, type CallRow, type Row } from './timeline.ts';
import type { Trace, TraceEvent } from './trace.ts';

/** A trace with its rows, and the files that it was imported from. */
export interface TraceRows {
  trace: Trace;
  rows: readonly Row[];
  files: readonly Blob[];
}

export class WholeRows {
  readonly #trace: Trace;
  readonly #lines: LineReader;
  readonly #resultOfCall = new Map<string, TraceEvent>();
  /** A response's calls are the rows after its own, and they all need the same lines. */
  #lastResponse?: { event: TraceEvent; whole: Promise<TraceEvent[]> };

  constructor({ trace, files }: TraceRows) {
    this.#trace = trace;
    this.#lines = new LineReader(files);
    for (const event of trace.events)
      if (event.type === 'result') this.#resultOfCall.set(event.callId, event);
  }

  /** Rejects if the row's file can no longer be read. */
  async wholeOf(row: Row): Promise<Row> {
    const events = await this.#eventsBeginning(row);
    if (row.kind === 'call') return this.#wholeCall(row, events);
    const found = new Timeline(events).rows.find(({ kind }) => kind === row.kind);
    if (row.kind === 'response' && found?.kind === 'response')
      return { ...row, text: found.text, thinking: found.thinking };
    if (row.kind === 'compaction' && found?.kind === 'compaction')
      return { ...row, text: found.text };
    return found ? { ...found, event: row.event, agent: row.agent, depth: row.depth } : row;
  }

  async #wholeCall(row: CallRow, responses: TraceEvent[]): Promise<CallRow> {
    const id = loggedIdOf(row.call.id);
    const calls = responses.flatMap((it) => (it.type === 'response' ? callsIn(it.response) : []));
    const { input } = calls.find((call) => call.id === id) ?? row.call;
    const events = await this.#importAgain(this.#resultOfCall.get(row.call.id));
    const results = events.filter((event) => event.type === 'result');
    const { result } = results.find(({ callId }) => callId === id) ?? row.call;
    return { ...row, call: { ...row.call, input, result } };
  }

  #eventsBeginning(row: Row): Promise<TraceEvent[]> {
    const event = this.#trace.events[row.event];
    if (event?.type !== 'response') return this.#importAgain(event);
    if (this.#lastResponse?.event !== event)
      this.#lastResponse = { event, whole: this.#importAgain(event) };
    return this.#lastResponse.whole;
  }

  async #importAgain(event: TraceEvent | undefined): Promise<TraceEvent[]> {
    const { name, format } = this.#trace;
    if (!event?.ranges) return [];
    // Any warning was given when the file was first imported.
    const builder = new TraceBuilder(name, format, { previewLength: Infinity }, () => undefined);
    const read = logReaderFor(format, builder);
    for (const range of event.ranges) read(asObject(JSON.parse(await this.#lines.read(range))));
    return builder.trace.events;
  }
}
