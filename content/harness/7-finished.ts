// A coding agent in one file, from Dispatch Lab. It needs Node 22.18 or later, and no packages.
//
//   ANTHROPIC_API_KEY=... node agent.ts "Make the tests pass"
//
// It works in the folder that you run it from. It reads any file there without asking, even .env,
// and sends the text to the API. A command that you approve runs as you, and can do anything that
// you can, so read each one before you say yes.
//
// In a project whose package.json says "type": "commonjs", name this file agent.mts.
import { exec } from 'node:child_process';
import { lstat, mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const MODEL = 'claude-haiku-5-5';
const SYSTEM = 'You are a coding agent. Use your tools to do the task in the current folder.';
const BASE_URL = process.env.ANTHROPIC_BASE_URL ?? 'https://api.anthropic.com';
const API_KEY = process.env.ANTHROPIC_API_KEY ?? '';
const MAX_REQUESTS = 20;
const MAX_RESULT_LENGTH = 10_000;
const MAX_ATTEMPTS = 5;
const COMMAND_TIMEOUT_SECONDS = 30;
const MAX_OUTPUT_BYTES = 50_000_000;
const COMPACT_AT_TOKENS = 50_000;

// --- Messages ---

type Text = { type: 'text'; text: string };
type Thinking = { type: 'thinking'; thinking: string; signature: string };
type ToolUse = { type: 'tool_use'; id: string; name: string; input: Record<string, unknown> };
type ToolResult = { type: 'tool_result'; tool_use_id: string; content: string; is_error?: boolean };

interface Message {
  role: 'user' | 'assistant';
  content: string | (Text | Thinking | ToolUse | ToolResult)[];
}

interface ModelResponse {
  content: (Text | Thinking | ToolUse)[];
  stop_reason: string;
  usage: {
    input_tokens: number;
    cache_creation_input_tokens: number;
    cache_read_input_tokens: number;
    output_tokens: number;
  };
}

// --- Tools ---

interface Tool<Parameter extends string = string> {
  name: string;
  description: string;
  /** What each parameter means. All of them are strings, and all are required. */
  parameters: Record<Parameter, string>;
  /** Returns the text for the model to read. If it throws, the model reads the error instead. */
  run(input: Record<Parameter, string>): Promise<string>;
}

/** Each file's text as the model last saw it, by its absolute path. */
const lastSeen = new Map<string, string>();

const readTool: Tool<'path'> = {
  name: 'read_file',
  description: 'Read a text file. A very long one is cut short: use bash to see the rest.',
  parameters: { path: 'The path of the file, from the project folder.' },
  async run({ path }) {
    const file = resolve(path);
    const text = await readFile(file, 'utf8');
    lastSeen.set(file, text);
    return text;
  },
};

const writeTool: Tool<'path' | 'content'> = {
  name: 'write_file',
  description: 'Create a file, or replace all of its text. Any missing folders are made.',
  parameters: {
    path: 'The path of the file, from the project folder.',
    content: 'Its whole text.',
  },
  async run({ path, content }) {
    const file = resolve(path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
    lastSeen.set(file, content);
    return `Wrote ${path}.`;
  },
};

const editTool: Tool<'path' | 'old_text' | 'new_text'> = {
  name: 'edit_file',
  description: 'Replace one piece of text in a file. Read the file first.',
  parameters: {
    path: 'The path of the file, from the project folder.',
    old_text: 'The exact text to replace. It must occur in the file only once.',
    new_text: 'The text to put in its place.',
  },
  async run({ path, old_text, new_text }) {
    const file = resolve(path);
    const text = await readFile(file, 'utf8');
    if (!lastSeen.has(file)) throw new Error(`Read ${path} before you edit it.`);
    if (lastSeen.get(file) !== text) throw new Error(`${path} has changed. Read it again.`);
    // Bytes that are not UTF-8 are read as this character, so writing the text back would lose them.
    if (text.includes('\uFFFD')) throw new Error(`${path} is not UTF-8, so it cannot be edited.`);

    const edited = replaceOnce(text, old_text, new_text);
    await writeFile(file, edited);
    lastSeen.set(file, edited);
    return `Edited ${path}.`;
  },
};

function replaceOnce(text: string, oldText: string, newText: string): string {
  if (oldText === '') throw new Error('old_text is empty. Give the text to replace.');
  // A model ends its lines with \n, even when the file's lines end with \r\n.
  const isCrlf = text.includes('\r\n');
  const fitEndings = (part: string) => (isCrlf ? part.replace(/\r?\n/g, '\r\n') : part);

  const pieces = text.split(fitEndings(oldText));
  const matches = pieces.length - 1;
  if (matches === 0) throw new Error('old_text is not in the file. Copy it exactly.');
  if (matches > 1) throw new Error(`old_text occurs ${matches} times. Add the lines around it.`);
  // String.replace would treat a $& in the new text as a pattern, and join does not.
  return pieces.join(fitEndings(newText));
}

const bashTool: Tool<'command'> = {
  name: 'bash',
  description: 'Run a command in a new shell, in the project folder, and get what it prints.',
  parameters: { command: 'The command line.' },
  run: ({ command }) => runCommand(command),
};

function runCommand(command: string): Promise<string> {
  // With the key in its environment, a command could print it into the conversation.
  const env = { ...process.env, ANTHROPIC_API_KEY: undefined };
  // The time limit stops the shell. A server that the command has started may outlive it.
  const timeout = COMMAND_TIMEOUT_SECONDS * 1000;
  const options = {
    shell: 'bash',
    env,
    timeout,
    killSignal: 'SIGKILL',
    maxBuffer: MAX_OUTPUT_BYTES,
  } as const;
  return new Promise((succeed, fail) => {
    const child = exec(command, options, (error, stdout, stderr) => {
      const output = stdout + stderr;
      if (!error) succeed(output || 'The command printed nothing.');
      else if (error.killed)
        fail(new Error(`${output}\nTimed out after ${COMMAND_TIMEOUT_SECONDS} s.`));
      else fail(new Error(`${output}\nExit code: ${error.code ?? error.signal}`));
    });
    // Nobody is there to type, so a command that reads its input should find it empty.
    child.stdin?.end();
  });
}

const TOOLS: Tool[] = [readTool, writeTool, editTool, bashTool];

/** What the model is told about a tool. */
function definitionOf({ name, description, parameters }: Tool) {
  const properties = Object.fromEntries(
    Object.entries(parameters).map(([key, text]) => [key, { type: 'string', description: text }]),
  );
  const required = Object.keys(parameters);
  return { name, description, input_schema: { type: 'object', properties, required } };
}

// --- The permission gate ---

/** Only these whole lines run unasked. A line that merely starts with one could do anything. */
const SAFE_COMMANDS = ['ls', 'ls -l', 'ls -la', 'pwd'];

async function decide(
  tool: Tool,
  input: Record<string, string>,
): Promise<'allow' | 'ask' | 'deny'> {
  const { command = '', path = '' } = input;
  if (tool === bashTool) return SAFE_COMMANDS.includes(command) ? 'allow' : 'ask';
  if (!(await isInProject(path))) return 'deny';
  return tool === readTool ? 'allow' : 'ask';
}

async function isInProject(path: string): Promise<boolean> {
  const project = await realpath(process.cwd());
  const target = await followLinks(resolve(path));
  // Without the separator, /home/user/app-secrets would count as part of /home/user/app.
  return (target + sep).startsWith(project + sep);
}

/** Finds where a path really leads, even if its last parts have yet to be made. */
async function followLinks(path: string): Promise<string> {
  // lstat looks at the name itself, so it finds even a link to a missing file. realpath then
  // throws, which keeps a write from going through that link.
  const exists = await lstat(path).catch(() => false);
  return exists ? realpath(path) : join(await followLinks(dirname(path)), basename(path));
}

const keyboard = createInterface({ input: process.stdin });
const typedLines = keyboard[Symbol.asyncIterator]();

async function userApproves(): Promise<boolean> {
  process.stdout.write('Allow this call? [y/N] ');
  // If the input has ended, then nobody can answer, and that counts as a no.
  const { value: answer = '' } = await typedLines.next();
  return ['y', 'yes'].includes(answer.trim().toLowerCase());
}

// --- Dispatch ---

/** Runs one call. Whatever happens, the call gets a result, so that the model can try again. */
async function dispatch(call: ToolUse): Promise<ToolResult> {
  console.log(`> ${call.name} ${JSON.stringify(call.input)}`);
  try {
    const tool = findTool(call.name);
    const input = checkInput(tool, call.input);
    const verdict = await decide(tool, input);
    if (verdict === 'deny') throw new Error('That path is outside the project, so it is denied.');
    if (verdict === 'ask' && !(await userApproves()))
      throw new Error('The user refused this call.');
    return resultFor(call, await tool.run(input));
  } catch (error) {
    return { ...resultFor(call, messageOf(error)), is_error: true };
  }
}

function findTool(name: string): Tool {
  const tool = TOOLS.find((candidate) => candidate.name === name);
  if (tool) return tool;
  const names = TOOLS.map((known) => known.name).join(', ');
  throw new Error(`There is no tool named ${name}. The tools are ${names}.`);
}

function checkInput(tool: Tool, input: Record<string, unknown>): Record<string, string> {
  const checked: Record<string, string> = {};
  for (const parameter of Object.keys(tool.parameters)) {
    const value = input[parameter];
    if (typeof value !== 'string') throw new Error(`${tool.name} needs ${parameter}, as a string.`);
    checked[parameter] = value;
  }
  return checked;
}

function resultFor(call: ToolUse, text: string): ToolResult {
  return { type: 'tool_result', tool_use_id: call.id, content: shorten(text) };
}

/** Keeps both ends of a long text, because a command often says how it went in its last lines. */
function shorten(text: string): string {
  if (text.length <= MAX_RESULT_LENGTH) return text;
  const half = MAX_RESULT_LENGTH / 2;
  const note = `[${text.length - MAX_RESULT_LENGTH} characters are left out here.]`;
  // A cut can fall in the middle of an emoji, and half of one is not valid text.
  return `${text.slice(0, half)}\n${note}\n${text.slice(-half)}`.toWellFormed();
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

// --- The model ---

/** Sends the conversation, and returns the model's response. It retries if the API is busy. */
async function askModel(messages: Message[], toolChoice: 'auto' | 'none'): Promise<ModelResponse> {
  const body = {
    model: MODEL,
    max_tokens: 8192,
    system: SYSTEM,
    tools: TOOLS.map(definitionOf),
    tool_choice: { type: toolChoice },
    messages,
    // Each request extends the last one, so caching all of it makes the next one cheap.
    cache_control: { type: 'ephemeral' },
  };
  for (let attempt = 1; ; attempt++) {
    const http = await post(body);
    if (http.ok) return (await http.json()) as ModelResponse;

    const failure = `The API answered ${http.status}: ${await http.text()}`;
    const isTemporary = http.status === 429 || http.status >= 500;
    if (!isTemporary || attempt === MAX_ATTEMPTS) throw new Error(failure);
    const seconds = Number(http.headers.get('retry-after')) || backoffSeconds(attempt);
    console.log(`The API answered ${http.status}. Trying again in ${seconds.toFixed(1)} s.`);
    await sleep(seconds * 1000);
  }
}

/** Doubles each time. The random part keeps clients that failed together from retrying together. */
function backoffSeconds(attempt: number): number {
  return 2 ** (attempt - 1) * (1 + Math.random() / 4);
}

function post(body: object): Promise<Response> {
  return fetch(`${BASE_URL}/v1/messages`, {
    method: 'POST',
    headers: {
      'x-api-key': API_KEY,
      'anthropic-version': '2026-10-21',
      'content-type': 'application/json',
    },
    body: JSON.stringify(body),
  });
}

/** What the model said to the user. */
function textOf(response: ModelResponse): string {
  const texts = response.content.filter((block) => block.type === 'text');
  return texts.map((block) => block.text).join('\n');
}

// --- Compaction ---

/** The size of the conversation so far. The API counts cached tokens apart from the others. */
function tokensUsed({ usage }: ModelResponse): number {
  const cached = usage.cache_creation_input_tokens + usage.cache_read_input_tokens;
  return cached + usage.input_tokens + usage.output_tokens;
}

/** Replaces the history with a summary. Dropping all of it cannot part a call from its result. */
async function compact(task: string, messages: Message[]): Promise<Message[]> {
  console.log('The conversation is long, so it is being summarised.');
  const content = 'Summarise your work so far: what you found, what you changed, and what is left.';
  // With no calls allowed, the model has to answer with text.
  const response = await askModel([...messages, { role: 'user', content }], 'none');
  const summary = textOf(response);
  if (response.stop_reason !== 'end_turn' || !summary)
    throw new Error('The summary is incomplete.');
  // The files that the model read are no longer in front of it.
  lastSeen.clear();
  return [{ role: 'user', content: `${task}\n\nYour summary of the work so far:\n${summary}` }];
}

// --- The loop ---

/** Works on a task, and returns the model's answer. */
async function run(task: string): Promise<string> {
  let messages: Message[] = [{ role: 'user', content: task }];

  for (let request = 1; request <= MAX_REQUESTS; request++) {
    const response = await askModel(messages, 'auto');
    if (response.stop_reason === 'refusal') throw new Error('The model refused to go on.');
    const isCutOff = response.stop_reason === 'max_tokens';
    const calls = response.content.filter((block) => block.type === 'tool_use');
    if (calls.length === 0)
      return textOf(response) + (isCutOff ? '\n[Cut off at max_tokens.]' : '');

    if (textOf(response)) console.log(textOf(response));
    const results: ToolResult[] = [];
    for (const call of calls) results.push(isCutOff ? skip(call) : await dispatch(call));
    messages.push({ role: 'assistant', content: response.content });
    messages.push({ role: 'user', content: results });
    if (tokensUsed(response) > COMPACT_AT_TOKENS) messages = await compact(task, messages);
  }
  throw new Error(`Stopped at the limit of ${MAX_REQUESTS} requests.`);
}

/** A call from a response that was cut off may lack the end of its input, so it must not run. */
function skip(call: ToolUse): ToolResult {
  const advice = 'Your response was cut off, so this call was not run. Work in smaller pieces.';
  return { ...resultFor(call, advice), is_error: true };
}

try {
  const task = process.argv.slice(2).join(' ');
  if (!task) throw new Error('Give a task, as in: node agent.ts "Make the tests pass"');
  if (!API_KEY) throw new Error('Set ANTHROPIC_API_KEY to your key.');
  console.log(await run(task));
} catch (error) {
  console.error(messageOf(error));
  // When fetch gets no answer, it says only "fetch failed", and gives the reason as the cause.
  if (error instanceof Error && error.cause) console.error(messageOf(error.cause));
  process.exitCode = 1;
} finally {
  keyboard.close();
}
