import { closeSync, openSync, writeSync } from 'node:fs';

const SOURCE_LINE =
  '    response = client.get("/topics", headers={"Accept": "application/json"})\n';

/** One turn as Claude Code writes it: a line for each block, and a result that repeats its text. */
function turn(n) {
  const envelope = (type, part) => ({
    parentUuid: `00000000-0000-4000-8000-${String(3 * n + part - 1).padStart(12, '0')}`,
    uuid: `00000000-0000-4000-8000-${String(3 * n + part).padStart(12, '0')}`,
    ...{
      type,
      isSidechain: false,
      cwd: '/home/user/project',
      sessionId: 'bench',
      version: '2.1.114',
      gitBranch: 'main',
    },
    timestamp: new Date(1_790_000_000_000 + n * 1000).toISOString(),
  });
  const usage = {
    input_tokens: 4,
    output_tokens: 90,
    cache_read_input_tokens: 20_000 + (n % 300) * 400,
    cache_creation_input_tokens: 400,
  };
  const assistant = (part, block, stop_reason) => ({
    ...envelope('assistant', part),
    message: {
      id: `msg_${n}`,
      role: 'assistant',
      model: 'claude-sonnet-5-5',
      content: [block],
      stop_reason,
      usage,
    },
  });

  const file_path = `/home/user/project/src/module${n % 200}.py`;
  const [name, input, lines] = [
    ['Read', { file_path }, n % 200 === 0 ? 3000 : 120],
    ['Bash', { command: 'uv run pytest -q', description: 'Run the tests' }, 15],
    [
      'Edit',
      { file_path, old_string: SOURCE_LINE.repeat(3), new_string: SOURCE_LINE.repeat(5) },
      8,
    ],
    ['Grep', { pattern: 'client', output_mode: 'content' }, 25],
  ][n % 4];
  const content = SOURCE_LINE.repeat(lines);
  const detail =
    name === 'Edit'
      ? {
          originalFile: SOURCE_LINE.repeat(120),
          structuredPatch: [{ oldStart: 1, newStart: 1, lines: ['-a', '+b'] }],
        }
      : { content };
  const records = [
    assistant(
      0,
      {
        type: 'text',
        text: 'I will look at the next part of the problem, and then check my work.',
      },
      null,
    ),
    assistant(1, { type: 'tool_use', id: `toolu_${n}`, name, input }, 'tool_use'),
    {
      ...envelope('user', 2),
      message: {
        role: 'user',
        content: [{ type: 'tool_result', tool_use_id: `toolu_${n}`, content }],
      },
      toolUseResult: detail,
    },
  ];
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

/** Returns how many calls it holds. */
export function writeSession(path, megabytes) {
  const file = openSync(path, 'w');
  let turns = 0;
  for (let size = 0; size < megabytes * 1e6;) size += writeSync(file, turn(turns++));
  closeSync(file);
  return turns;
}
