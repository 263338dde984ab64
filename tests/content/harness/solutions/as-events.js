// A harness for the first two lessons that shares no code with the reference. Its loop is a generator
// of things to print, its tools are classes, its results are blocks, and it cuts a text by lines.
import { spawn } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

const MOST_LINES = 200;
const string = { type: 'string' };

class ReadFile {
  name = 'read_file';
  description = 'Shows a file, with its lines numbered.';
  properties = { path: string };

  async use({ path }) {
    const lines = (await readFile(path, 'utf8')).split('\n');
    if (lines.length > MOST_LINES) throw new RangeError('Too big. Search it instead.');
    return lines.map((line, index) => `${index + 1}\t${line}`).join('\n');
  }
}

class WriteFile {
  name = 'write_file';
  description = 'Sets the text of a file.';
  properties = { path: string, content: string };

  async use({ path, content }) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, 'utf8');
    return `${content.length} characters written`;
  }
}

class Bash {
  name = 'bash';
  description = 'Runs a command line.';
  properties = { command: string };

  async use({ command }) {
    const child = spawn('bash', ['-c', command]);
    let printed = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => (printed += chunk));
    const status = await new Promise((resolve) => child.on('close', resolve));
    if (status !== 0) throw new Error(printed);
    return printed || 'No output.';
  }
}

const toolbox = [new ReadFile(), new WriteFile(), new Bash()];

async function resultOf({ id, name, input }) {
  const result = { type: 'tool_result', tool_use_id: id };
  let text;
  try {
    const [tool] = toolbox.filter((one) => one.name === name);
    if (!tool) throw new TypeError(`Unknown tool: ${name}`);
    for (const [key, { type }] of Object.entries(tool.properties))
      if (typeof input[key] !== type) throw new TypeError(`"${key}" must be a ${type}`);
    text = await tool.use(input);
  } catch (error) {
    text = String(error);
    result.is_error = true;
  }
  const lines = text.split('\n');
  const texts =
    lines.length > MOST_LINES
      ? ['Only the end follows.', lines.slice(-MOST_LINES).join('\n')]
      : [text];
  return { ...result, content: texts.map((part) => ({ type: 'text', text: part })) };
}

async function* work(task) {
  const request = {
    model: 'claude-haiku-5-5',
    max_tokens: 2000,
    tools: toolbox.map(({ name, description, properties }) => ({
      name,
      description,
      input_schema: { type: 'object', properties, required: Object.keys(properties) },
    })),
    messages: [{ role: 'user', content: [{ type: 'text', text: `Task: ${task}` }] }],
  };
  yield `Working on: ${task}`;

  let sent = 0;
  while (true) {
    yield `Request ${++sent}`;
    const http = await fetch(`${process.env.ANTHROPIC_BASE_URL}/v1/messages`, {
      method: 'POST',
      headers: {
        'x-api-key': process.env.ANTHROPIC_API_KEY,
        'anthropic-version': '2023-06-01',
        'content-type': 'application/json',
      },
      body: JSON.stringify(request),
    });
    const reply = JSON.parse(await http.text());
    if (http.status !== 200) throw new Error(reply.error.message);

    const results = [];
    for (const block of reply.content) {
      if (block.type === 'text') yield block.text;
      if (block.type !== 'tool_use') continue;
      if (sent === 20) throw new Error('Out of requests.');
      yield `${block.name} ${block.id}`;
      results.push(await resultOf(block));
    }
    if (results.length === 0) return;
    request.messages.push(
      { role: reply.role, content: reply.content },
      { role: 'user', content: results },
    );
  }
}

try {
  for await (const line of work(process.argv.at(-1))) process.stdout.write(`${line}\n`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
