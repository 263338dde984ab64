// A finished harness that shares no code with the reference. It retries by recursion with full
// jitter, times a command with a timer of its own, moves one cache mark along, and drops old pairs.
import { spawn } from 'node:child_process';
import fs from 'node:fs/promises';
import path from 'node:path';
import readline from 'node:readline/promises';

const { ANTHROPIC_API_KEY: key, ...environment } = process.env;

class Client {
  async send(body, retriesLeft = 7, ceiling = 2000) {
    const reply = await fetch(`${environment.ANTHROPIC_BASE_URL}/v1/messages`, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        'X-Api-Key': key,
        'Anthropic-Version': '2023-06-01',
      },
      body: JSON.stringify({ model: 'claude-haiku-5-5', max_tokens: 4000, ...body }),
    });
    const json = await reply.json();
    if (reply.status === 200) return json;
    if ((reply.status !== 429 && reply.status < 500) || retriesLeft === 0)
      throw new Error(json.error.message);
    const asked = 1000 * (reply.headers.get('Retry-After') ?? 0);
    await new Promise((wake) => setTimeout(wake, asked + 250 + Math.random() * ceiling));
    return this.send(body, retriesLeft - 1, ceiling * 2);
  }
}

class History {
  #pairs = [];

  constructor(task) {
    this.task = task;
  }

  add(said, results) {
    this.#pairs.push([
      { role: 'assistant', content: said },
      { role: 'user', content: results },
    ]);
    if (JSON.stringify(this.#pairs).length > 200_000) this.#pairs = this.#pairs.slice(-1);
  }

  get messages() {
    const first = { role: 'user', content: [{ type: 'text', text: this.task }] };
    const messages = structuredClone([first, ...this.#pairs.flat()]);
    messages.at(-1).content.at(-1).cache_control = { type: 'ephemeral' };
    return messages;
  }
}

class Toolbox {
  static parameters = {
    bash: ['command'],
    read_file: ['path'],
    write_file: ['path', 'content'],
    edit_file: ['path', 'old_text', 'new_text'],
  };

  static definitions = Object.entries(this.parameters).map(([name, required]) => ({
    name,
    description: `Use ${name} on the project in the current folder.`,
    input_schema: {
      type: 'object',
      required,
      properties: Object.fromEntries(required.map((field) => [field, { type: 'string' }])),
    },
  }));

  #seen = {};

  async use(name, input) {
    if (!Object.hasOwn(Toolbox.parameters, name)) throw new Error(`Unknown tool: ${name}`);
    const bad = Toolbox.parameters[name].find((field) => typeof input[field] !== 'string');
    if (bad) throw new Error(`${bad} must be a string`);
    const file = name === 'bash' ? undefined : await this.#locate(input.path);
    const isHarmless = name === 'read_file' || (name === 'bash' && input.command === 'ls');
    if (!isHarmless) await this.#confirm(`${name}: ${file ? input.path : input.command}`);
    return this[name](input, file);
  }

  async #locate(name) {
    const root = await fs.realpath('.');
    let known = path.resolve(name);
    const rest = [];
    while (!(await fs.lstat(known).catch(() => null))) {
      rest.unshift(path.basename(known));
      known = path.dirname(known);
    }
    const file = path.join(await fs.realpath(known), ...rest);
    if (!file.startsWith(`${root}/`)) throw new Error('Denied: outside the project');
    return file;
  }

  async #confirm(subject) {
    const lines = readline.createInterface({ input: process.stdin, output: process.stdout });
    const typed = await lines.question(`${subject} (y/n)? `);
    lines.close();
    if (typed !== 'y') throw new Error('The user said no');
  }

  async read_file(_, file) {
    return (this.#seen[file] = await fs.readFile(file, 'utf8'));
  }

  async write_file({ content }, file) {
    await fs.mkdir(path.dirname(file), { recursive: true });
    await fs.writeFile(file, (this.#seen[file] = content));
    return 'Saved';
  }

  async edit_file(input, file) {
    const text = await fs.readFile(file, 'utf8');
    if (!(file in this.#seen)) throw new Error('Read the file first');
    if (text !== this.#seen[file]) throw new Error('The file has changed, so read it again');
    const ending = text.includes('\r\n') ? '\r\n' : '\n';
    const [from, to] = [input.old_text, input.new_text].map((part) =>
      part.split(/\r?\n/).join(ending),
    );
    const at = text.indexOf(from);
    if (at < 0) throw new Error('old_text was not found');
    if (!from || at !== text.lastIndexOf(from)) throw new Error('old_text is not unique');
    const content = text.slice(0, at) + to + text.slice(at + from.length);
    return this.write_file({ content }, file);
  }

  bash({ command }) {
    const child = spawn('bash', ['-c', command], {
      env: environment,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let printed = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => (printed += chunk));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        child.kill('SIGKILL');
        reject(new Error(`${printed}\nStill running after a minute`));
      }, 60_000);
      child.on('close', (status) => {
        clearTimeout(timer);
        resolve(`${printed}\n[exit status ${status}]`);
      });
    });
  }
}

const [client, toolbox, history] = [new Client(), new Toolbox(), new History(process.argv[2])];
const clip = (text) => (text.length > 6000 ? `${text.slice(0, 6000)}\n[truncated]` : text);

async function step(requestsLeft) {
  if (requestsLeft === 0) return console.error('That is too many requests.');
  const reply = await client.send({ tools: Toolbox.definitions, messages: history.messages });
  const results = [];
  for (const block of reply.content) {
    if (block.type === 'text') console.log(block.text);
    if (block.type !== 'tool_use' || reply.stop_reason !== 'tool_use') continue;
    const outcome = await toolbox.use(block.name, block.input).then(
      (text) => ({ content: clip(text) }),
      (error) => ({ content: clip(error.message), is_error: true }),
    );
    results.push({ type: 'tool_result', tool_use_id: block.id, ...outcome });
  }
  if (reply.stop_reason === 'end_turn') return undefined;
  if (reply.stop_reason !== 'tool_use') return console.error(`Stopped: ${reply.stop_reason}`);
  history.add(reply.content, results);
  return step(requestsLeft - 1);
}

await step(20).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
