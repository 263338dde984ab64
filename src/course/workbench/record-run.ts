import type { HttpRequest, HttpResponse, NodeExit } from '../../workspace/node/process.ts';
import type { Machine } from './machine.ts';
import type { ConsoleEntry, Exchange, RunRecord } from './record.ts';

/** Where the program is told that the API is. No real host can have a name that ends in `.test`. */
export const BASE_URL = 'https://api.sandbox.test';

export interface Api {
  /** What the program finds in `ANTHROPIC_API_KEY`. It is never a real key. */
  readonly key: string;
  respond(request: HttpRequest, signal: AbortSignal): Promise<HttpResponse>;
}

export interface Launch {
  source: string;
  task: string;
  api: Api;
  /** Is given all that the program has printed since its last request or question. */
  answer(question: string): Promise<string>;
  signal: AbortSignal;
  /** Is called whenever the record grows. It is the same object each time. */
  onChange?(record: RunRecord): void;
}

export type FinishedRun = RunRecord & { exit: NodeExit };

/** Runs `node agent.ts TASK`, and keeps a record of all that the program does. */
export async function recordRun(machine: Machine, launch: Launch): Promise<FinishedRun> {
  const { source, task, api, signal } = launch;
  const startedAt = machine.now();
  const filesBefore = machine.texts();
  const record: RunRecord = {
    task,
    exchanges: [],
    console: [],
    filesBefore,
    filesAfter: filesBefore,
  };
  let printedLately = '';

  function changed() {
    launch.onChange?.(Object.assign(record, { filesAfter: machine.texts() }));
  }

  function log(stream: ConsoleEntry['stream'], text: string) {
    const last = record.console.at(-1);
    if (last?.stream === stream) last.text += text;
    else record.console.push({ stream, text });
    launch.onChange?.(record);
  }

  const exit = await machine.run({
    source,
    signal,
    args: [task],
    env: { ANTHROPIC_API_KEY: api.key, ANTHROPIC_BASE_URL: BASE_URL },
    write(stream, text) {
      printedLately += text;
      log(stream, text);
    },
    async readLine() {
      const question = printedLately;
      printedLately = '';
      changed();
      const line = await launch.answer(question);
      log('stdin', `${line}\n`);
      return line;
    },
    async fetch(request, requestSignal) {
      if (URL.parse(request.url)?.origin !== BASE_URL) {
        throw new Error(
          `The sandbox cannot reach ${request.url}. Its only address is the one in process.env.ANTHROPIC_BASE_URL.`,
        );
      }
      const exchange: Exchange = { request, sentAt: machine.now() - startedAt };
      record.exchanges.push(exchange);
      printedLately = '';
      changed();
      exchange.response = await api.respond(request, requestSignal);
      changed();
      return exchange.response;
    },
  });
  return { ...record, filesAfter: machine.texts(), exit };
}
