import { toText } from '../../text/to-text.ts';
import type { ImportResult, SavedRunReader, Skipped } from '../trace.ts';
import { TraceBuilder } from './builder.ts';
import { formatOf, readerFor, type Reader } from './formats.ts';
import { asText, type Json } from './json.ts';
import { FileRejected, LIMITS, readRecords } from './records.ts';
import { separateReusedIds } from './responses.ts';
import { Warnings } from './warnings.ts';

export interface Source {
  /** The file's name, including its folders if it was part of a folder that was picked. */
  name: string;
  size: number;
  chunks(): AsyncIterable<Uint8Array>;
}

export interface ImportOptions {
  /** How many characters of each text to keep. The rest is read on demand. */
  previewLength?: number;
  onProgress?(fraction: number): void;
}

const NO_TRANSCRIPT = 'is not a transcript';
const REUSED_IDS =
  'Several responses share one id, as they do behind some relays. They were told apart by their order and their token counts.';
/** A file that shows nothing familiar in this many lines is not read to its end. */
const MAX_UNRECOGNISED_LINES = 1000;
const SUBAGENT_FILE = /(?:^|[/\\])agent-([^/\\]+?)(\.meta)?\.jsonl?$/i;

/** Says why a file in which nothing was recognised is refused. */
function whyRefused(name: string, broken: number, unknown: number): string {
  if (broken + unknown === 0) return 'is empty';
  return unknown === 0 && /\.jsonl?$/i.test(name)
    ? 'has no whole JSON record. It may have been cut off'
    : NO_TRANSCRIPT;
}

class Importer {
  readonly builders: TraceBuilder[] = [];
  readonly skipped: Skipped = { broken: 0, unknown: new Map() };
  readonly warnings = new Warnings();
  /** Maps each subagent to the call that started it, as its .meta.json file says. */
  readonly links = new Map<string, string>();
  readonly #previewLength: number;
  readonly #savedRuns: SavedRunReader;
  /** The file and the line that are being read, for a message to point to. */
  #name = '';
  #lineNumber: number | undefined;

  constructor(savedRuns: SavedRunReader, previewLength: number) {
    this.#savedRuns = savedRuns;
    this.#previewLength = previewLength;
  }

  async read(name: string, chunks: AsyncIterable<Uint8Array>, file: number): Promise<void> {
    const [, agentId, meta] = SUBAGENT_FILE.exec(name) ?? [];
    if (agentId && meta) return this.#readLink(agentId, chunks);

    this.#name = name;
    const unknown: string[] = [];
    let broken = 0;
    let firstBroken: string | undefined;
    let open: { builder: TraceBuilder; reader: Reader } | undefined;
    const rejectIfUnrecognised = () => {
      if (!open && broken + unknown.length > MAX_UNRECOGNISED_LINES)
        throw new FileRejected(NO_TRANSCRIPT);
    };

    await readRecords(chunks, {
      broken: ({ lineNumber }) => {
        this.#lineNumber = lineNumber;
        broken++;
        firstBroken ??= this.#location();
        rejectIfUnrecognised();
      },
      record: (record, { lineNumber, bytes }) => {
        this.#lineNumber = lineNumber;
        open ??= this.#open(name, record, agentId !== undefined);
        if (!open?.reader(record, bytes && { file, start: bytes.start, end: bytes.end }))
          unknown.push(asText(record.type)?.slice(0, 40) ?? 'untyped');
        rejectIfUnrecognised();
      },
    });

    if (!open) throw new FileRejected(whyRefused(name, broken, unknown.length));
    if (!this.builders.includes(open.builder)) this.builders.push(open.builder);
    this.skipped.broken += broken;
    this.skipped.firstBroken ??= firstBroken;
    for (const type of unknown)
      this.skipped.unknown.set(type, (this.skipped.unknown.get(type) ?? 0) + 1);
  }

  #readLink(agentId: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    return readRecords(chunks, {
      broken() {
        throw new FileRejected('is broken JSON');
      },
      record: ({ toolUseId }) => {
        if (typeof toolUseId === 'string') this.links.set(agentId, toolUseId);
      },
    });
  }

  #location(): string {
    return this.#lineNumber ? `line ${this.#lineNumber} of ${this.#name}` : this.#name;
  }

  #open(name: string, first: Json, isSubagent: boolean) {
    const format = formatOf(first, this.#savedRuns);
    if (!format) return undefined;
    const id = toText(first.sessionId);
    const parents = isSubagent ? this.builders.filter(({ sessionIds }) => sessionIds.has(id)) : [];
    const parent = parents.find(({ trace }) => trace.name.includes(id)) ?? parents[0];
    const warn = (message: string) => this.warnings.add(message, this.#location());
    const builder = parent ?? new TraceBuilder(name, format, this.#previewLength, warn);
    return { builder, reader: readerFor(format, builder, this.#savedRuns) };
  }
}

/** Reads transcripts of any supported format. A file that is refused does not stop the others. */
export async function importTraces(
  sources: Source[],
  savedRuns: SavedRunReader,
  { previewLength = Infinity, onProgress }: ImportOptions = {},
): Promise<ImportResult> {
  const total = sources.reduce((sum, { size }) => sum + size, 0);
  if (total > LIMITS.importGigabytes * 2 ** 30)
    throw new Error(
      `That is over ${LIMITS.importGigabytes} GB, the limit for one import. Choose fewer files.`,
    );

  let done = 0;
  async function* withProgress(source: Source) {
    for await (const chunk of source.chunks()) {
      yield chunk;
      onProgress?.((done += chunk.length) / total);
    }
  }

  const importer = new Importer(savedRuns, previewLength);
  const refused: ImportResult['refused'] = [];
  // Subagents' files are read last, because each is added to its session.
  const rank = ({ name }: Source) => Number(SUBAGENT_FILE.test(name));
  for (const [file, source] of [...sources.entries()].sort(([, a], [, b]) => rank(a) - rank(b))) {
    await importer.read(source.name, withProgress(source), file).catch((error: Error) => {
      refused.push({
        name: source.name,
        why: error instanceof FileRejected ? error.message : `cannot be read: ${error.message}`,
      });
    });
  }
  const traces = importer.builders.map((builder) => {
    for (const link of importer.links) builder.link(...link);
    return builder.finish();
  });
  const reusedIds = new Set(importer.builders.flatMap(({ responses }) => [...responses.reusedIds]));
  for (const name of separateReusedIds(traces, reusedIds)) importer.warnings.add(REUSED_IDS, name);
  return { traces, skipped: importer.skipped, refused, warnings: importer.warnings.list() };
}

export function sourceOf(name: string, blob: Blob): Source {
  return {
    name,
    size: blob.size,
    async *chunks() {
      const reader = blob.stream().getReader();
      for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    },
  };
}
