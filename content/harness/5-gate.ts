// Your harness: a coding agent in one file. It runs as: node agent.ts "Your task"
import { exec } from 'node:child_process';
import { lstat, mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { createInterface } from 'node:readline/promises';

const MODEL = 'claude-haiku-5-5';
const SYSTEM = 'You are a coding agent. Use your tools to do the task in the current folder.';
const BASE_URL = process.env.ANTHROPIC_BASE_URL ?? 'https://api.anthropic.com';
const API_KEY = process.env.ANTHROPIC_API_KEY ?? '';
const MAX_REQUESTS = 20;
const MAX_RESULT_LENGTH = 10_000;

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
  return new Promise((succeed, fail) => {
    exec(command, { shell: 'bash', env }, (error, stdout, stderr) => {
      const output = stdout + stderr;
      if (!error) succeed(output || 'The command printed nothing.');
      else fail(new Error(`${output}\nExit code: ${error.code}`));
    });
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

async function userApproves(): Promise<boolean> {
  // With `terminal: false`, Ctrl+C stops the whole program, and not just this question.
  const keyboard = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: false,
  });
  const answer = await keyboard.question('Allow this call? [y/N] ');
  keyboard.close();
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

/** Sends the conversation so far, and returns the model's response. */
async function askModel(messages: Message[]): Promise<ModelResponse> {
  const tools = TOOLS.map(definitionOf);
  const body = { model: MODEL, max_tokens: 8192, system: SYSTEM, tools, messages };
  const http = await post(body);
  if (!http.ok) throw new Error(`The API answered ${http.status}: ${await http.text()}`);
  return (await http.json()) as ModelResponse;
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

// --- The loop ---

/** Works on a task, and returns the model's answer. */
async function run(task: string): Promise<string> {
  const messages: Message[] = [{ role: 'user', content: task }];

  for (let request = 1; request <= MAX_REQUESTS; request++) {
    const response = await askModel(messages);
    const calls = response.content.filter((block) => block.type === 'tool_use');
    if (calls.length === 0) return textOf(response);

    const results: ToolResult[] = [];
    for (const call of calls) results.push(await dispatch(call));
    messages.push({ role: 'assistant', content: response.content });
    messages.push({ role: 'user', content: results });
  }
  throw new Error(`Stopped at the limit of ${MAX_REQUESTS} requests.`);
}

const task = process.argv[2];
if (!task) throw new Error('Give a task, as in: node agent.ts "Make the tests pass"');
console.log(await run(task));
