import { proxy, wrap, type Remote } from 'comlink';
import { messageOf } from '../../text/error-message.ts';
import type { Census } from '../../traces/census.ts';
import type { Row } from '../../traces/timeline.ts';
import { Observable } from '../observable.ts';
import { cameByLink, showInAddress, type Link } from './address.ts';
import { placeIn, readBookmark, writeBookmark, type Bookmark } from './bookmark.ts';
import { overview, place, START, ticks } from './place.ts';
import type { NamedBlob, TraceReader } from './worker.ts';

/** Rows come from the worker in batches, because one huge message would freeze the page. */
const BATCH = 1000;

type Loaded = Awaited<ReturnType<TraceReader['load']>>;
export type Session = Loaded['sessions'][number];

export interface OpenTrace {
  reader: Remote<TraceReader>;
  session: Session;
  /** The session's position among those that were read. */
  index: number;
  rows: Row[];
  census: Census;
}

interface TracesState extends Partial<Loaded> {
  /** Set while files are being read. */
  progress?: number;
  problem?: string;
  /** The name of a file that was open before a reload, and has to be chosen again. */
  forgotten?: string;
  /** Set for a trace from the library, which a link can name. */
  library?: { id: string; label: string };
  /** Set if the files are kept in this browser, under this id. */
  saved?: string;
  /** The files that were read. A refused one is left out. */
  files?: NamedBlob[];
  /** Set once the files are read. */
  reader?: Remote<TraceReader>;
  trace?: OpenTrace;
}

const CLOSED: TracesState = {
  sessions: undefined,
  refused: undefined,
  remarks: undefined,
  progress: undefined,
  problem: undefined,
  forgotten: undefined,
  library: undefined,
  saved: undefined,
  files: undefined,
  reader: undefined,
  trace: undefined,
};

export const traces = new Observable<TracesState>(CLOSED);

let worker: Worker | undefined;
let reader: Remote<TraceReader> | undefined;
let bookmark: Bookmark = { query: '', places: {} };

type TraceSource = Pick<TracesState, 'library' | 'saved'>;

function queryOf({ library, saved }: TraceSource): string {
  if (library) return new URLSearchParams({ trace: library.id }).toString();
  return saved ? new URLSearchParams({ saved }).toString() : '';
}

/** Two files can have one name, but they will not have begun at the same moment. */
const keyOf = ({ name, at }: Session) => `${name} ${at}`;

function rememberPlace(): void {
  const { sessions = [], trace, progress } = traces.state;
  if (sessions.length === 0 || progress !== undefined) return;
  const open = trace && { key: keyOf(trace.session), name: trace.session.name };
  const places = { ...bookmark.places, ...(open && { [open.key]: place.state }) };
  bookmark = { query: queryOf(traces.state), open, places, overviewTab: overview.state.tab };
  writeBookmark(bookmark);
  showInAddress(bookmark.query, {
    session: trace && sessions.length > 1 ? trace.index : undefined,
    step: trace && place.state.step,
  });
}

traces.subscribe(rememberPlace);
place.subscribe(rememberPlace);
overview.subscribe(rememberPlace);

function unload(): void {
  worker?.terminate();
  worker = reader = undefined;
  traces.set(CLOSED);
  ticks.set(ticks.initial);
}

/** Closes the trace and forgets its place. It also cancels any import that is under way. */
export function close(): void {
  unload();
  writeBookmark(undefined);
  showInAddress('');
}

export async function load(
  find: () => Promise<NamedBlob[]>,
  source: TraceSource = {},
  link: Link = {},
): Promise<void> {
  unload();
  bookmark = readBookmark(queryOf(source));
  overview.set({ search: '', tab: bookmark.overviewTab ?? overview.initial.tab });
  // After a reload the bookmark knows more than the address. A link to a step overrides it.
  const followsLink = !bookmark.open || (cameByLink() && link.step !== undefined);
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
    // Progress comes by a channel of its own, so some can arrive after the files are read.
    const onProgress = (progress: number) => {
      if (reader === own && !traces.state.sessions) traces.set({ progress });
    };
    const loaded = await own.load(found, proxy(onProgress));
    const refused = new Set(loaded.refused.map(({ name }) => name));
    const files = found.filter(({ name }) => !refused.has(name));
    const { sessions } = loaded;
    const bookmarked = sessions.findIndex((session) => keyOf(session) === bookmark.open?.key);
    const wanted = followsLink ? (link.session ?? -1) : bookmarked;
    const index = sessions.length === 1 ? 0 : wanted;
    traces.set({ ...loaded, files, reader: own, progress: sessions[index] ? 1 : undefined });
    await openSession(index, followsLink ? link.step : undefined);
  } catch (error) {
    if (reader === own) traces.set({ progress: undefined, problem: messageOf(error) });
  }
}

/** Opens a session at `step`, or else where the learner left it. */
export async function openSession(index: number, step?: number): Promise<void> {
  const session = traces.state.sessions?.[index];
  const own = reader;
  if (!own || !session) return;
  traces.set({ progress: 1, trace: undefined });
  const count = await own.open(index);
  const rows: Row[] = [];
  while (rows.length < count) rows.push(...(await own.rows(rows.length, rows.length + BATCH)));
  const census = await own.census(false);
  place.set(step === undefined ? placeIn(bookmark, keyOf(session)) : { ...START, step });
  traces.set({ progress: undefined, trace: { reader: own, session, index, rows, census } });
}
