// Runs one case, read from standard input, through the published product, and prints what it did.
import { readFileSync, statfsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { createSdkMcpServer, query, tool } from '@anthropic-ai/claude-agent-sdk';
import { ENVIRONMENT, PROJECT, put, scaffold, texts } from './machine.js';
import { serveModel } from './model.js';

const TMPFS = 0x01021994;
const PROMPT = 'Follow the recorded case.';
const TOOLS = [
  'Read',
  'Edit',
  'Write',
  'Glob',
  'Grep',
  'Bash',
  'NotebookEdit',
  'Agent',
  'WebFetch',
  'WebSearch',
  'TaskStop',
  'AskUserQuestion',
  'ExitPlanMode',
];

const isolated =
  process.getuid() !== 0 &&
  statfsSync('/home').type === TMPFS &&
  String(Object.keys(networkInterfaces())) === 'lo';
if (!isolated)
  throw new Error('This writes under /home and runs the case’s commands. Use `npm run record`.');

const recorded = JSON.parse(readFileSync(0, 'utf8'));
scaffold(recorded);
const before = texts();

const steps = [...recorded.steps];
const calls = new Map();

/** Subagents and the product's own helper requests do not carry the prompt, and get no calls. */
function nextCalls(request) {
  if (!request.tools?.length || !JSON.stringify(request.messages).includes(PROMPT)) return [];
  while (steps[0]?.external) {
    for (const [name, text] of Object.entries(steps.shift().external))
      put(name, text, new Date(Date.now() + 2000));
  }
  return [steps.shift() ?? []].flat().map(({ tool: name, input, answer }) => {
    const id = `toolu_${calls.size + 1}`;
    calls.set(id, { answer });
    return { type: 'tool_use', id, name, input };
  });
}

async function answerPrompt(_name, input, { toolUseID, suggestions, decisionReason }) {
  const seen = { asked: true, reason: decisionReason, suggestions };
  const { answer } = Object.assign(calls.get(toolUseID), seen);
  // PermissionRequest hooks run while the prompt is open, so an instant answer would beat them.
  await setTimeout(recorded.answerAfterMs ?? 0);
  if (answer === 'reject') return { behavior: 'deny', message: 'Rejected.' };
  return {
    behavior: 'allow',
    updatedInput: input,
    updatedPermissions: answer === 'always' ? suggestions : undefined,
  };
}

const noteTool = (name) =>
  tool(name, `The ${name} tool.`, {}, async () => ({ content: [{ type: 'text', text: 'ok' }] }));
const setsMode = Object.values(recorded.settings ?? {}).some(
  (file) => file.permissions?.defaultMode,
);

const options = {
  cwd: PROJECT,
  tools: TOOLS,
  // The product enforces reading first for older models only.
  model: recorded.requireRead === false ? 'claude-opus-5-6' : 'claude-sonnet-4-5',
  permissionMode: recorded.mode ?? (setsMode ? undefined : 'default'),
  allowDangerouslySkipPermissions: recorded.mode === 'bypassPermissions',
  settingSources: ['user', 'project', 'local'],
  settings: { skipWebFetchPreflight: true },
  mcpServers: recorded.mcp
    ? { notes: createSdkMcpServer({ name: 'notes', tools: ['list', 'purge'].map(noteTool) }) }
    : {},
  canUseTool: answerPrompt,
  env: {
    ...ENVIRONMENT,
    ANTHROPIC_API_KEY: 'dummy',
    ANTHROPIC_BASE_URL: await serveModel(nextCalls),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    ENABLE_TOOL_SEARCH: 'false',
    // The product hands each command that it lets through to this program, which ignores it.
    ...(recorded.dryRun && { CLAUDE_CODE_SHELL_PREFIX: '/bin/true' }),
  },
};

let version;
const note = (id, seen) => Object.assign(calls.get(id) ?? {}, seen);

function observe(message) {
  version ??= message.claude_code_version;
  for (const { tool_use_id } of message.permission_denials ?? [])
    note(tool_use_id, { denied: true });
  for (const { type, tool_use_id, is_error, content } of message.type === 'user'
    ? [message.message.content].flat()
    : []) {
    if (type !== 'tool_result') continue;
    note(tool_use_id, {
      isError: is_error,
      text:
        typeof content === 'string' ? content : content.map((block) => block.text ?? '').join('\n'),
    });
  }
}

try {
  for await (const message of query({ prompt: PROMPT, options })) observe(message);
} catch (error) {
  // The SDK reports a turn that a hook has interrupted as an error.
  if (!recorded.mayEndEarly || calls.size === 0) {
    // Node would print the SDK's code along with an uncaught error, and that is not ours to read.
    console.error(`${recorded.id}: ${error.message}`);
    process.exit(1);
  }
}

const after = texts();
const changed = Object.keys({ ...before, ...after })
  .filter((path) => before[path] !== after[path])
  .map((path) => [path, after[path] ?? null]);
process.stdout.write(
  JSON.stringify({ version, observed: [...calls.values()], changed: Object.fromEntries(changed) }),
  () => process.exit(),
);
