import { toText } from '../../text/to-text.ts';
import '../sandbox/engine/globals.ts';
import { expose } from 'comlink';
import { diffFile } from '../../agent/diff.ts';
import { savedRunReader } from '../../storage/trace/reader.ts';
import { censusOf } from '../../traces/census.ts';
import { importTraces, sourceOf } from '../../traces/import/index.ts';
import { censusJson, remarksOn } from '../../traces/report.ts';
import { searchRows, type SearchResult } from '../../traces/search.ts';
import { Timeline, type Row } from '../../traces/timeline.ts';
import type { ImportResult } from '../../traces/trace.ts';
import { WholeRows, type TraceRows } from '../../traces/whole-rows.ts';
import type { Trial, Trials } from './trials.ts';

const PREVIEW_LENGTH = 400;

export interface NamedBlob {
  name: string;
  blob: Blob;
}

let files: NamedBlob[] = [];
let imported: ImportResult = {
  traces: [],
  refused: [],
  warnings: [],
  skipped: { broken: 0, unknown: new Map() },
};
let open: (TraceRows & { wholeRows: WholeRows }) | undefined;
let trials: Trials | undefined;
let searching: AbortController | undefined;

function opened() {
  if (!open) throw new Error('No trace is open.');
  return open;
}

/** If the transcript has no patch for an Edit, this makes a diff from its old and new strings. */
function withDiff(row: Row): Row {
  if (row.kind !== 'call' || row.call.result?.diff || row.call.preview) return row;
  const { old_string, new_string, file_path } = Object(row.call.input);
  const { result } = row.call;
  if (typeof old_string !== 'string' || typeof new_string !== 'string' || result?.failure)
    return row;
  const diff = diffFile(toText(file_path), old_string, new_string);
  return {
    ...row,
    call: { ...row.call, ...(result ? { result: { ...result, diff } } : { preview: diff }) },
  };
}

const reader = {
  async load(picked: NamedBlob[], onProgress: (fraction: number) => void) {
    files = picked;
    let told = 0;
    const report = (fraction: number) => fraction - told > 0.01 && onProgress((told = fraction));
    imported = await importTraces(
      files.map(({ name, blob }) => sourceOf(name, blob)),
      savedRunReader,
      { previewLength: PREVIEW_LENGTH, onProgress: report },
    );
    return {
      refused: imported.refused,
      remarks: remarksOn(imported),
      sessions: imported.traces.map(({ name, title, format, driver, root, events }) => ({
        name,
        title,
        format,
        driver,
        root,
        at: events.find(({ at }) => at)?.at,
        requests: events.filter(({ type }) => type === 'response').length,
      })),
    };
  },

  /** Opens one of the imported traces, and returns how many rows it has. */
  open(index: number): number {
    const trace = imported.traces[index];
    if (!trace) throw new Error('There is no such session.');
    const source = {
      trace,
      rows: new Timeline(trace.events).rows,
      files: files.map(({ blob }) => blob),
    };
    open = { ...source, wholeRows: new WholeRows(source) };
    return open.rows.length;
  },

  rows: (start: number, end: number) => opened().rows.slice(start, end),

  /** Returns a row with its full text, which is read again from the file. */
  async fullRow(index: number): Promise<Row | undefined> {
    const { rows, wholeRows } = opened();
    const row = rows[index];
    return row && withDiff(await wholeRows.wholeOf(row));
  },

  /** Starts a search, and stops any other. */
  search(query: string, onProgress: (soFar: SearchResult) => void): Promise<SearchResult> {
    searching?.abort();
    searching = new AbortController();
    return searchRows(opened(), query, { signal: searching.signal, onProgress });
  },

  stopSearch: () => searching?.abort(),

  census: (everything: boolean) => censusOf(everything ? imported.traces : [opened().trace]),

  async export(everything: boolean, format: 'csv' | 'json'): Promise<string> {
    const census = reader.census(everything);
    return format === 'json'
      ? censusJson(census, imported)
      : (await import('../../traces/csv.ts')).censusCsv(census);
  },

  /** `ticked` holds the suggested rules to try on top of the settings. */
  async whatIf(trial: Trial, ticked: string[]) {
    const { Trials } = await import('./trials.ts');
    trials ??= new Trials(imported);
    return trials.outcomeOf(trial, ticked);
  },
};

export type TraceReader = typeof reader;

expose(reader);
