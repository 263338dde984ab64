// Your harness: a coding agent in one file. It runs as: node agent.ts "Your task"
import { readFile } from 'node:fs/promises';

const MODEL = 'claude-haiku-5-5';
const SYSTEM = 'You are a coding agent. Use your tools to do the task in the current folder.';
const BASE_URL = process.env.ANTHROPIC_BASE_URL ?? 'https://api.anthropic.com';
const API_KEY = process.env.ANTHROPIC_API_KEY ?? '';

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

// One tool is enough for the first lesson. In the second, you replace this section with your own.
const TOOL_DEFINITIONS = [
  {
    name: 'read_file',
    description: 'Read a text file.',
    input_schema: { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] },
  },
];

/** Runs one call, and returns its result. */
async function dispatch(call: ToolUse): Promise<ToolResult> {
  console.log(`> ${call.name} ${JSON.stringify(call.input)}`);
  const content = await readFile(String(call.input.path), 'utf8');
  return { type: 'tool_result', tool_use_id: call.id, content };
}

// --- The model ---

/** Sends the conversation so far, and returns the model's response. */
async function askModel(messages: Message[]): Promise<ModelResponse> {
  const body = {
    model: MODEL,
    max_tokens: 8192,
    system: SYSTEM,
    tools: TOOL_DEFINITIONS,
    messages,
  };
  // Send `body` to the API with fetch, and return the JSON that comes back.
  throw new Error('askModel is not written yet.');
}

/** What the model said to the user. */
function textOf(response: ModelResponse): string {
  // Return the text of every block whose type is 'text', with a line break between them.
  throw new Error('textOf is not written yet.');
}

// --- The loop ---

/** Works on a task, and returns the model's answer. */
async function run(task: string): Promise<string> {
  const messages: Message[] = [{ role: 'user', content: task }];
  const response = await askModel(messages);
  return textOf(response);
}

const task = process.argv[2];
if (!task) throw new Error('Give a task, as in: node agent.ts "Make the tests pass"');
console.log(await run(task));
