import { mergeSettings } from '../../src/permissions/settings/settings.ts';
import { locator } from '../../src/policy/history/homes.ts';
import { JudgedHistory } from '../../src/policy/history/judged-history.ts';
import { savedRunReader } from '../../src/storage/trace/reader.ts';
import { callLogOf } from '../../src/traces/call-log.ts';
import { importTraces, sourceOf } from '../../src/traces/import/index.ts';

export const ROOT = '/home/ana/shop';
export const REJECTION = "The user doesn't want to proceed with this tool use.";

export const bash = (command, more) => ({ name: 'Bash', input: { command }, ...more });
export const read = (file_path, more) => ({ name: 'Read', input: { file_path }, ...more });
export const edit = (file_path, more) => ({ name: 'Edit', input: { file_path }, ...more });
export const fetched = (url, more) => ({ name: 'WebFetch', input: { url }, ...more });

/** A string is a command. */
export const asCall = (call) => (typeof call === 'string' ? bash(call) : call);

export const rejected = (call) => ({
  ...asCall(call),
  result: { content: REJECTION, is_error: true },
});

let made = 0;

/** The text of a session. A call may have its own `id`, `cwd`, `result`, and fields for its `line`. */
export function transcript(calls, { root = ROOT, title = 'Get to work.', timestamp } = {}) {
  const lines = calls.map(asCall).flatMap(({ name, input, result, line, ...call }) => {
    const { id = `t${++made}`, cwd = root } = call;
    const use = { type: 'tool_use', id, name, input };
    const answer = { type: 'tool_result', tool_use_id: id, content: 'Done.', ...result };
    return [
      { type: 'assistant', cwd, message: { id: `m-${id}`, content: [use] } },
      { type: 'user', cwd, message: { content: [answer] }, ...line },
    ];
  });
  const prompt = { type: 'user', cwd: root, timestamp, message: { content: title } };
  return [prompt, ...lines].map((line) => `${JSON.stringify(line)}\n`).join('');
}

export async function logsOf(texts) {
  const sources = texts.map((text, index) => sourceOf(`${index}.jsonl`, new Blob([text])));
  const { traces } = await importTraces(sources, savedRunReader, { previewLength: 400 });
  return traces.map(callLogOf);
}

/** Judges transcripts under some project settings' `permissions`, or under whole `texts`. */
export async function judged(transcripts, { texts, mode, home, ...permissions } = {}) {
  const logs = await logsOf(transcripts);
  const settings = mergeSettings(texts ?? { project: JSON.stringify({ permissions }) });
  return new JudgedHistory({ settings, mode, locate: locator(logs, home) }, logs);
}
