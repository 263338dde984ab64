// A harness for the first two lessons that shares no code with the reference. It recurses on a
// history that it never changes, runs calls side by side, and returns failures instead of throwing.
import { execFile } from 'node:child_process';
import fs from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';

const ok = (content) => ({ content, is_error: false });
const failed = (content) => ({ content, is_error: true });

const read = (input) =>
  fs.readFile(input.path, 'utf8').then(ok, ({ code }) => failed(`Cannot read it: ${code}`));

const write = (input) =>
  fs
    .mkdir(path.resolve(input.path, '..'), { recursive: true })
    .then(() => fs.writeFile(input.path, input.content))
    .then(
      () => ok('Saved.'),
      ({ code }) => failed(`Cannot write it: ${code}`),
    );

const bash = (input) =>
  promisify(execFile)('bash', ['-c', input.command])
    .catch((error) => error)
    .then(({ code = 0, stdout, stderr }) => ok(JSON.stringify({ code, stdout, stderr })));

const tools = new Map([
  ['read_file', { about: 'Reads a file.', needs: ['path'], handler: read }],
  ['write_file', { about: 'Saves a file.', needs: ['path', 'content'], handler: write }],
  ['bash', { about: 'Runs a command.', needs: ['command'], handler: bash }],
]);

function outcomeOf({ name, input }) {
  if (!tools.has(name)) return failed(`Choose from ${[...tools.keys()].join(', ')}.`);
  const { needs, handler } = tools.get(name);
  const bad = needs.filter((field) => typeof input[field] !== 'string');
  return bad.length > 0 ? failed(`Expected text in: ${bad.join(', ')}`) : handler(input);
}

async function answer(call) {
  const { content, is_error } = await outcomeOf(call);
  const kept = content.length > 2500 ? `${content.slice(0, 2500)} (truncated)` : content;
  return { type: 'tool_result', tool_use_id: call.id, content: kept, is_error };
}

const declared = [...tools].map(([name, { about, needs }]) => ({
  name,
  description: about,
  input_schema: {
    type: 'object',
    properties: needs.reduce((all, field) => ({ ...all, [field]: { type: 'string' } }), {}),
    required: needs,
  },
}));

async function converse(messages, requestsLeft) {
  if (requestsLeft === 0) return 'That is enough for one task.';
  const { error, content, stop_reason } = await fetch(
    new URL('/v1/messages', process.env.ANTHROPIC_BASE_URL),
    {
      method: 'POST',
      headers: {
        'X-Api-Key': process.env.ANTHROPIC_API_KEY,
        'Anthropic-Version': '2023-06-01',
        'Content-Type': 'application/json',
      },
      body: JSON.stringify({
        model: 'claude-haiku-5-5',
        max_tokens: 1024,
        tools: declared,
        messages,
      }),
    },
  ).then((http) => http.json());
  if (error) return `Sorry: ${error.message}`;
  if (stop_reason !== 'tool_use') return content.flatMap(({ text }) => text ?? []).join('\n\n');

  const results = await Promise.all(content.filter((block) => 'input' in block).map(answer));
  const added = [
    { role: 'assistant', content },
    { role: 'user', content: results.reverse() },
  ];
  return converse([...messages, ...added], requestsLeft - 1);
}

converse([{ role: 'user', content: process.argv[2] }], 20).then(console.log);
