// Builds the lines of a Claude Code transcript, and imports them as the page does.
import { readFileSync } from 'node:fs';
import { savedRunReader } from '../../src/storage/trace/reader.ts';
import { censusOf } from '../../src/traces/census.ts';
import { importTraces, sourceOf } from '../../src/traces/import/index.ts';
import { Timeline } from '../../src/traces/timeline.ts';
import { pathOf } from './trace-samples.js';

export const sample = (name) => readFileSync(pathOf(name), 'utf8');
export const lines = (...records) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const load = (files, previewLength = 50) =>
  importTraces(
    Object.entries(files).map(([name, text]) => sourceOf(name, new Blob([text]))),
    savedRunReader,
    { previewLength },
  );
export const count = async (text) => censusOf((await load({ file: text })).traces);
export const traceOf = async (...records) =>
  (await load({ file: lines(...records) }, Infinity)).traces[0];
export const rowsOf = async (...records) => new Timeline((await traceOf(...records)).events).rows;

export const use = (id, name, input = {}) => ({ type: 'tool_use', id, name, input });
export const text = (text) => ({ type: 'text', text });
export const assistant = (
  id,
  content,
  more = {},
  usage = { input_tokens: 1, output_tokens: 2 },
  message = {},
) => ({
  type: 'assistant',
  sessionId: 's',
  ...more,
  message: { id, model: 'claude-sonnet-5-5', content, usage, stop_reason: 'tool_use', ...message },
});
export const user = (content, more = {}) => ({
  type: 'user',
  sessionId: 's',
  message: { role: 'user', content },
  ...more,
});
export const result = (id, content = 'ok', block = {}) =>
  user([{ type: 'tool_result', tool_use_id: id, content, ...block }]);
