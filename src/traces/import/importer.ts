// Reads files one after another, and builds a session from each. A subagent's file is added to a
// session that was read before it.
import { toText } from '../../text/to-text.ts';
import type { SavedRunReader, Trace, TraceFormat } from '../trace.ts';
import { TraceBuilder, type Detail } from './builder.ts';
import { addUnknown, emptyReport, type FileReport } from './file-report.ts';
import { isSavedRun, logFormatOf, logReaderFor, readSavedRun, type Reader } from './formats.ts';
import { asText, type Json } from './json.ts';
import { FileRejected, readRecords, type Chunks, type Entry } from './records.ts';
import { agentDescribedBy, SessionIndex } from './subagent-files.ts';
import { addWarning } from './warnings.ts';

/** Given as a function, the reader of saved runs is loaded only if a file could be one. */
export type SavedRuns = SavedRunReader | (() => Promise<SavedRunReader>);

interface Session {
  name: string;
  builder: TraceBuilder;
}

interface OpenFile {
  session: Session;
  format: TraceFormat;
  reader: Reader;
  /** Nearly every line repeats this, and comparing is quicker than looking in a set. */
  lastSessionId?: string;
}

const NO_TRANSCRIPT = 'is not a transcript';
/** A file that shows nothing familiar in this many lines is not read to its end. */
const MAX_UNRECOGNISED_LINES = 1000;

/** Says why a file in which nothing was recognised is refused. */
function whyRefused({ name, skipped: { broken, unknown } }: FileReport): string {
  if (broken + unknown.size === 0) return 'is empty';
  return unknown.size === 0 && /\.jsonl?$/i.test(name)
    ? 'has no whole JSON record. It may have been cut off'
    : NO_TRANSCRIPT;
}

export class Importer {
  /** Maps each subagent to the call that started it, as its .meta.json file says. */
  readonly links: Map<string, string>;
  readonly #sessions = new SessionIndex<Session>();
  readonly #detail: Detail;
  readonly #savedRuns: SavedRuns;
  /** The file and the line that are being read. */
  #report = emptyReport('');
  #lineNumber: number | undefined;

  constructor(
    savedRuns: SavedRuns,
    detail: Detail = { previewLength: 0 },
    links = new Map<string, string>(),
  ) {
    this.#savedRuns = savedRuns;
    this.#detail = detail;
    this.links = links;
  }

  /** Never rejects: the report says if the file was refused. `file` goes into its events' ranges. */
  async read(name: string, chunks: Chunks, file = 0): Promise<FileReport> {
    const report = (this.#report = emptyReport(name));
    const agentId = agentDescribedBy(name);
    const batches = readRecords(chunks, file);
    try {
      await (agentId ? this.#readLink(agentId, batches) : this.#readTranscript(batches));
    } catch (error) {
      const { message } = error as Error;
      report.why = error instanceof FileRejected ? message : `cannot be read: ${message}`;
    }
    return report;
  }

  /** Returns each session, with the response ids that were reused within it. */
  finish(): { trace: Trace; reusedIds: Set<string> }[] {
    return this.#sessions.sessions.map(({ builder }) => ({
      trace: builder.finish(this.links),
      reusedIds: builder.responses.reusedIds,
    }));
  }

  async #readLink(agentId: string, batches: AsyncIterable<Entry[]>): Promise<void> {
    for await (const entries of batches) {
      for (const { record } of entries) {
        if (!record) throw new FileRejected('is broken JSON');
        if (typeof record.toolUseId === 'string') this.links.set(agentId, record.toolUseId);
      }
    }
  }

  async #readTranscript(batches: AsyncIterable<Entry[]>): Promise<void> {
    const report = this.#report;
    let open: OpenFile | undefined;
    let unrecognised = 0;
    for await (const entries of batches) {
      for (const entry of entries) {
        if (!open && entry.record) open = await this.#open(entry.record);
        if (!open && ++unrecognised > MAX_UNRECOGNISED_LINES) throw new FileRejected(NO_TRANSCRIPT);
        this.#readEntry(entry, open);
      }
    }
    if (!open) throw new FileRejected(whyRefused(report));
    this.#sessions.add(open.session, report.sessionIds);
  }

  #readEntry({ record, lineNumber, range }: Entry, open: OpenFile | undefined): void {
    const { skipped, sessionIds } = this.#report;
    this.#lineNumber = lineNumber;
    if (!record) {
      skipped.broken++;
      skipped.firstBroken ??= this.#location();
    } else if (!open?.reader(record, range)) {
      addUnknown(skipped, asText(record.type)?.slice(0, 40) ?? 'untyped');
    } else if (open.format === 'session') {
      const { sessionId } = record;
      if (typeof sessionId === 'string' && sessionId !== open.lastSessionId)
        sessionIds.add((open.lastSessionId = sessionId));
    }
  }

  /** Returns undefined if the record is in no known format. */
  async #open(first: Json): Promise<OpenFile | undefined> {
    const format = logFormatOf(first);
    if (format) {
      const session = this.#sessionOf(first, format);
      return { session, format, reader: logReaderFor(format, session.builder) };
    }
    const given = this.#savedRuns;
    const savedRuns = typeof given === 'function' ? await given() : given;
    if (!isSavedRun(first, savedRuns)) return undefined;
    const session = this.#sessionOf(first, 'sandbox');
    const reader = (record: Json) => readSavedRun(record, session.builder, savedRuns);
    return { session, format: 'sandbox', reader };
  }

  #sessionOf(first: Json, format: TraceFormat): Session {
    const { name } = this.#report;
    const id = (this.#report.firstSessionId = toText(first.sessionId));
    const warn = (message: string) => addWarning(this.#report.warnings, message, this.#location());
    return (
      this.#sessions.parentOf(name, id) ?? {
        name,
        builder: new TraceBuilder(name, format, this.#detail, warn),
      }
    );
  }

  #location(): string {
    const { name } = this.#report;
    return this.#lineNumber ? `line ${this.#lineNumber} of ${name}` : name;
  }
}
