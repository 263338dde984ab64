import { proxy, wrap, type Remote } from 'comlink';
import { messageOf } from '../../text/error-message.ts';
import type { Census } from '../../traces/census.ts';
import type { Row } from '../../traces/timeline.ts';
import { Observable } from '../observable.ts';
import { place, START } from './place.ts';
import type { NamedBlob, TraceReader } from './worker.ts';

/** Rows come from the worker in batches, because one huge message would freeze the page. */
const BATCH = 1000;

type Loaded = Awaited<ReturnType<TraceReader['load']>>;

export interface OpenTrace {
  reader: Remote<TraceReader>;
  session: Loaded['sessions'][number];
  rows: Row[];
  census: Census;
}

interface TracesState extends Partial<Loaded> {
  /** Set while files are being read. */
  progress?: number;
  problem?: string;
  /** Set for a trace from the library, which a link can name. */
  library?: { id: string; label: string };
  /** Set if the files are kept in this browser, under this id. */
  saved?: string;
  /** The files that were read. A refused one is left out. */
  files?: NamedBlob[];
  trace?: OpenTrace;
}

const CLOSED: TracesState = {
  sessions: undefined,
  refused: undefined,
  remarks: undefined,
  progress: undefined,
  problem: undefined,
  library: undefined,
  saved: undefined,
  files: undefined,
  trace: undefined,
};

export const traces = new Observable<TracesState>(CLOSED);

let worker: Worker | undefined;
let reader: Remote<TraceReader> | undefined;

/** Closes the trace, and cancels any import that is under way. */
export function close(): void {
  worker?.terminate();
  worker = reader = undefined;
  traces.set(CLOSED);
}

export async function load(
  find: () => Promise<NamedBlob[]>,
  source: Pick<TracesState, 'library' | 'saved'> = {},
): Promise<void> {
  close();
  traces.set({ progress: 0, ...source });
  worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () =>
    traces.set({
      progress: undefined,
      problem: 'The reader could not load, or ran out of memory.',
    });
  const own = (reader = wrap<TraceReader>(worker));
  try {
    const found = await find();
    const loaded = await own.load(
      found,
      proxy((progress) => traces.set({ progress })),
    );
    const files = found.filter(({ name }) => !loaded.refused.some((it) => it.name === name));
    traces.set({ ...loaded, files, progress: loaded.sessions.length === 1 ? 1 : undefined });
    if (loaded.sessions.length === 1) await openSession(0);
  } catch (error) {
    if (reader === own) traces.set({ progress: undefined, problem: messageOf(error) });
  }
}

export async function openSession(index: number): Promise<void> {
  const session = traces.state.sessions?.[index];
  const own = reader;
  if (!own || !session) return;
  traces.set({ progress: 1, trace: undefined });
  const count = await own.open(index);
  const rows: Row[] = [];
  while (rows.length < count) rows.push(...(await own.rows(rows.length, rows.length + BATCH)));
  place.set(START);
  traces.set({
    progress: undefined,
    trace: { reader: own, session, rows, census: await own.census(false) },
  });
}
