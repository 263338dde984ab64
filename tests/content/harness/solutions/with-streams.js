// A finished harness that works on bytes and streams. It starts commands with `spawn`, asks its
// questions on stderr, sends every content as blocks, and moves a cache mark by hand.
import { spawn } from 'node:child_process';
import * as fs from 'node:fs/promises';
import path from 'node:path';
import process, { argv, env, stdout } from 'node:process';
import readline from 'node:readline/promises';

const snapshots = new Map();
const snapshotOf = async (file) => (await fs.readFile(file)).toString('base64');
const remember = async (file) => snapshots.set(file, await snapshotOf(file));

async function shell({ command }) {
  const child = spawn('bash', ['-c', command], {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: Object.fromEntries(Object.entries(env).filter(([name]) => name !== 'ANTHROPIC_API_KEY')),
    signal: AbortSignal.timeout(60_000),
  });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => chunks.push(data));
  const output = () => Buffer.concat(chunks).toString('utf8');
  const code = await new Promise((resolve, reject) =>
    child.once('error', reject).once('close', resolve),
  ).catch((error) => {
    if (error.name !== 'AbortError') throw error;
    throw new Error(`Killed: still running after 60s.\n${output()}`);
  });
  return `${output()}\n[rc=${code}]`;
}

async function read(args) {
  await remember(args.path);
  return fs.readFile(args.path, { encoding: 'utf-8' });
}

async function write(args) {
  await fs.mkdir(path.dirname(args.path), { recursive: true });
  await fs.writeFile(args.path, args.content);
  await remember(args.path);
  return `${Buffer.byteLength(args.content)} bytes`;
}

async function edit({ path: file, old_text, new_text }) {
  if (!snapshots.has(file)) throw new Error('Open it first.');
  if (snapshots.get(file) !== (await snapshotOf(file))) throw new Error('Stale; open it again.');
  if (!old_text) throw new Error('Nothing to look for.');
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const text = decoder.decode(await fs.readFile(file));
  const fit = (part) => (text.includes('\r\n') ? part.split(/\r?\n/).join('\r\n') : part);
  const needle = fit(old_text);
  const at = text.indexOf(needle);
  if (at < 0) throw new Error('0 hits');
  if (text.lastIndexOf(needle) !== at) throw new Error('Ambiguous; widen the snippet');
  await fs.writeFile(file, text.slice(0, at) + fit(new_text) + text.slice(at + needle.length));
  await remember(file);
  return 'ok';
}

const toolbox = new Map([
  ['read_file', { about: 'Return the contents of a file.', args: ['path'], run: read }],
  ['write_file', { about: 'Create or overwrite a file.', args: ['path', 'content'], run: write }],
  ['edit_file', { about: 'Swap one snippet.', args: ['path', 'old_text', 'new_text'], run: edit }],
  ['bash', { about: 'Run a shell command.', args: ['command'], run: shell }],
]);

const ROOT = await fs.realpath('.');

async function canonical(file) {
  try {
    return await fs.realpath(file);
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
    const parent = await canonical(path.dirname(file));
    const isLink = (await fs.lstat(file).catch(() => null))?.isSymbolicLink();
    if (isLink) return canonical(path.resolve(parent, await fs.readlink(file)));
    return path.join(parent, path.basename(file));
  }
}

let keyboard, lines;

async function confirm(what) {
  keyboard ??= readline.createInterface({ input: process.stdin });
  lines ??= keyboard[Symbol.asyncIterator]();
  process.stderr.write(`${what} -- go ahead? `);
  const { value = '' } = await lines.next();
  if (!/^y(es)?$/i.test(value.trim())) throw new Error('Operator said no.');
}

async function guard(name, args) {
  if (name === 'bash') {
    if (!/^(ls( -[alh]+)?|pwd)$/.test(args.command)) await confirm(`$ ${args.command}`);
    return args;
  }
  const real = await canonical(path.resolve(args.path));
  const inside = path.relative(ROOT, real);
  if (inside.split(path.sep)[0] === '..') throw new Error('Off limits.');
  if (name !== 'read_file') await confirm(`${name} ${inside}`);
  return { ...args, path: real };
}

const textBlock = (text) => ({ type: 'text', text });
const clip = (text) =>
  text.length <= 12_000
    ? text
    : `${text.slice(0, 6000)}\n<<${text.length - 12_000} chars elided>>\n${text.slice(-6000)}`;

async function perform({ id, name, input }) {
  const result = (text, is_error) => {
    const content = [textBlock(clip(text) || '(empty)')];
    return { type: 'tool_result', is_error, tool_use_id: id, content };
  };
  try {
    const tool = toolbox.get(name);
    if (!tool) throw new Error(`Choose from ${[...toolbox.keys()].join('|')}`);
    const bad = tool.args.filter((key) => typeof input?.[key] !== 'string');
    if (bad.length > 0) throw new TypeError(`expected string: ${bad}`);
    return result(await tool.run(await guard(name, input)), false);
  } catch (error) {
    return result(String(error), true);
  }
}

const tools = Array.from(toolbox, ([name, { about, args }]) => ({
  name,
  description: about,
  input_schema: {
    type: 'object',
    additionalProperties: false,
    required: args,
    properties: Object.fromEntries(args.map((key) => [key, { type: 'string' }])),
  },
}));

async function complete(log, extra = {}) {
  const messages = structuredClone(log);
  messages.at(-1).content.at(-1).cache_control = { type: 'ephemeral' };
  const system = [textBlock('You are a careful programmer.')];
  const body = { model: 'claude-haiku-5-5', max_tokens: 4096, system, tools, messages, ...extra };
  for (let attempt = 0; ; attempt++) {
    const http = await fetch(new URL('/v1/messages', env.ANTHROPIC_BASE_URL), {
      method: 'POST',
      headers: new Headers({
        'X-Api-Key': env.ANTHROPIC_API_KEY,
        'Anthropic-Version': '2026-10-21',
        'Content-Type': 'application/json',
      }),
      signal: AbortSignal.timeout(600_000),
      body: JSON.stringify(body),
    });
    if (http.ok) return http.json();
    if (attempt === 5 || (http.status !== 429 && http.status < 500))
      throw new Error(`HTTP ${http.status}: ${(await http.json()).error.message}`);
    await http.body?.cancel();
    const backoff = 250 * 2 ** attempt + Math.random() * 250;
    const wait = Math.max(backoff, 1000 * Number(http.headers.get('Retry-After')));
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

const proseOf = ({ content }) => content.flatMap((block) => block.text ?? []).join('\n\n');

async function main(goal) {
  let log = [{ role: 'user', content: [textBlock(goal)] }];
  for (let budget = 20; budget > 0; budget--) {
    const reply = await complete(log);
    if (reply.stop_reason === 'refusal') throw new Error('Claude would not continue.');
    if (reply.stop_reason === 'max_tokens') throw new Error('The reply overflowed; aborting.');
    const { tool_use: calls } = Object.groupBy(reply.content, ({ type }) => type);
    if (!calls) return stdout.write(`${proseOf(reply)}\n`);
    if (budget === 1) break;

    const content = [];
    for (const call of calls) content.push(await perform(call));
    log = [...log, { role: 'assistant', content: reply.content }, { role: 'user', content }];

    const { input_tokens, cache_read_input_tokens, cache_creation_input_tokens } = reply.usage;
    if (input_tokens + cache_read_input_tokens + cache_creation_input_tokens > 50_000) {
      content.push(textBlock('Write hand-over notes.'));
      const notes = proseOf(await complete(log, { tool_choice: { type: 'none' } }));
      log = [{ role: 'user', content: [goal, `<notes>${notes}</notes>`].map(textBlock) }];
      snapshots.clear();
    }
  }
  throw new Error('Out of budget.');
}

main(argv.slice(2).join(' '))
  .catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  })
  .finally(() => keyboard?.close());
