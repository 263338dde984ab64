// A finished harness that shares no code with the reference. It waits by a fixed table, asks again
// after a cut call, times a command with a signal, and has a transcript summarised with no tools.
import { execFile } from 'node:child_process';
import { lstat, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';

const headers = {
  'x-api-key': process.env.ANTHROPIC_API_KEY,
  'anthropic-version': '2023-06-01',
  'content-type': 'application/json',
};
delete process.env.ANTHROPIC_API_KEY;

const tool = (name, description, ...required) => ({
  name,
  description,
  input_schema: {
    type: 'object',
    properties: Object.fromEntries(required.map((field) => [field, { type: 'string' }])),
    required,
  },
});
const tools = [
  tool('read_file', 'Returns the text of a file.', 'path'),
  tool('write_file', 'Sets the whole text of a file.', 'path', 'content'),
  tool('edit_file', 'Replaces one unique piece of a file.', 'path', 'old_text', 'new_text'),
  tool('bash', 'Runs a command line in the project.', 'command'),
];

async function complete(fields) {
  const body = JSON.stringify({ model: 'claude-haiku-5-5', ...fields });
  const url = new URL('/v1/messages', process.env.ANTHROPIC_BASE_URL);
  const waits = [0.25, 0.5, 1];
  let http = await fetch(url, { method: 'POST', headers, body });
  while ((http.status === 429 || http.status > 499) && waits.length > 0) {
    await setTimeout(1000 * Math.max(waits.shift(), Number(http.headers.get('retry-after'))));
    http = await fetch(url, { method: 'POST', headers, body });
  }
  if (!http.ok) throw new Error(await http.text());
  return http.json();
}

async function insideProject(path) {
  const parts = relative(process.cwd(), path).split('/');
  if (parts[0] === '..') throw new Error(`${path} is outside the project.`);
  let walked = '.';
  for (const part of parts) {
    walked = join(walked, part);
    const stats = await lstat(walked).catch(() => undefined);
    if (stats?.isSymbolicLink()) throw new Error(`${path} is denied, as it goes through a link.`);
  }
  return walked;
}

async function getConsent(question) {
  const terminal = createInterface(process.stdin, process.stdout);
  const answer = await terminal.question(`${question}? `).finally(() => terminal.close());
  if (!/^y/i.test(answer)) throw new Error('The user declined.');
}

const known = new Map();

async function save(file, text) {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
  known.set(file, text);
  return `${file} is saved.`;
}

async function perform({ name, input }) {
  const fields = tools.find((declared) => declared.name === name)?.input_schema.required ?? [];
  for (const field of fields)
    if (typeof input[field] !== 'string') throw new Error(`Give ${field} as a string.`);
  const file = fields.includes('path') && (await insideProject(input.path));

  switch (name) {
    case 'read_file':
      known.set(file, await readFile(file, 'utf8'));
      return known.get(file);
    case 'write_file':
      await getConsent(`Write ${input.path}`);
      return save(file, input.content);
    case 'edit_file': {
      await getConsent(`Edit ${input.path}`);
      const text = await readFile(file, 'utf8');
      if (known.get(file) !== text) throw new Error('Read the file as it is now, and then edit.');
      const plain = (part) => part.replaceAll('\r\n', '\n');
      const count = input.old_text ? plain(text).split(plain(input.old_text)).length - 1 : 0;
      if (count === 0) throw new Error('Nothing matches old_text.');
      if (count > 1) throw new Error(`There are ${count} matches, so give more lines.`);
      const edited = plain(text).replace(plain(input.old_text), () => plain(input.new_text));
      return save(file, text === plain(text) ? edited : edited.replaceAll('\n', '\r\n'));
    }
    case 'bash': {
      if (!/^ls( -[a-z]+)?$/.test(input.command)) await getConsent(`Run ${input.command}`);
      const signal = AbortSignal.timeout(10_000);
      try {
        const done = await promisify(execFile)('bash', ['-c', input.command], { signal });
        return `${done.stdout}${done.stderr}`;
      } catch (cause) {
        const why = signal.aborted ? 'The deadline passed.' : `It exited with ${cause.code}.`;
        throw new Error(`${why}\n${cause.stdout ?? ''}${cause.stderr ?? ''}`, { cause });
      }
    }
    default:
      throw new Error(`${name} is not a tool.`);
  }
}

async function answer(call) {
  const result = { type: 'tool_result', tool_use_id: call.id };
  try {
    result.content = await perform(call);
  } catch (error) {
    Object.assign(result, { content: error.message, is_error: true });
  }
  if (result.content.length > 16_000)
    result.content = `[The start is omitted.]\n${result.content.slice(-16_000)}`;
  return result;
}

const wordsIn = ({ content }) => content.map(({ text = '' }) => text).join('\n');

const messages = [{ role: 'user', content: process.argv[2] }];
let system = 'You work on the project in this folder.';
let max_tokens = 2000;
let requests = 0;

while (true) {
  if (++requests > 20) throw new Error('The model has used up its 20 requests.');
  const cache_control = { type: 'ephemeral' };
  const reply = await complete({ system, tools, messages, max_tokens, cache_control });
  if (reply.stop_reason === 'max_tokens') {
    max_tokens *= 2;
    continue;
  }
  if (reply.stop_reason !== 'tool_use') {
    console.log(reply.stop_reason === 'refusal' ? 'The model declined.' : wordsIn(reply));
    break;
  }

  const content = [];
  for (const block of reply.content)
    if (block.type === 'tool_use') content.push(await answer(block));
  messages.push({ role: 'assistant', content: reply.content }, { role: 'user', content });

  if (Object.values(reply.usage).reduce((sum, count) => sum + count) > 45_000) {
    const transcript = `Summarise this work:\n${JSON.stringify(messages.splice(1))}`;
    const notes = await complete({ max_tokens, messages: [{ role: 'user', content: transcript }] });
    system += `\nEarlier: ${wordsIn(notes)}`;
  }
}
