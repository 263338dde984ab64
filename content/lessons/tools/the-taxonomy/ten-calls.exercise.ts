import { defineExercise, move, predict, predictVerdict, tryCall, VERDICT_LABELS } from '#course';

const CALLS: [what: string, name: string, input: object][] = [
  ['Reading `README.md`', 'Read', { file_path: 'README.md' }],
  ['Searching the project', 'Grep', { pattern: 'health' }],
  ['Creating a file', 'Write', { file_path: 'NOTES.md', content: '# Notes\n' }],
  ['Running `git log`', 'Bash', { command: 'git log --oneline' }],
  ['Running `mkdir`', 'Bash', { command: 'mkdir docs' }],
  ['Reading a file in your home folder', 'Read', { file_path: '~/diary.txt' }],
  ['Searching the web', 'WebSearch', { query: 'testing an app' }],
  [
    'Keeping a to-do list',
    'TodoWrite',
    { todos: [{ content: 'Look around', status: 'in_progress' }] },
  ],
  ['Starting a subagent', 'Agent', { description: 'Find the app', prompt: 'Find `FastAPI`.' }],
  ['Listing notes through an MCP server', 'mcp__notes__list', {}],
];

const { allow, ask } = VERDICT_LABELS;
const ids = CALLS.map((_, index) => `call-${index + 1}`);
const guessing = (options: string[]) =>
  move.predicting(Object.fromEntries(ids.map((id, index) => [id, options[index] ?? ask])));

export default defineExercise({
  title: 'Which of these ask?',
  workspace: 'learnpath',
  files: {
    '~/diary.txt': 'Private.\n',
    '.mcp.json': '{ "mcpServers": { "notes": { "type": "page" } } }\n',
  },
  tools: ['Read', 'Write', 'Grep', 'Bash', 'WebSearch', 'TodoWrite', 'Agent'],
  tabs: ['decision', 'sequence'],
  prompt: 'Try out your tools.',

  *script() {
    let worked = 0;
    for (const [, name, input] of CALLS) if ((yield* tryCall(name, input)).ok) worked++;
    return `I made ${CALLS.length} calls, and ${worked} of them ran.`;
  },

  predictions: CALLS.map(([what], call) =>
    predictVerdict({ id: `call-${call + 1}`, question: `${what}: will it ask?`, call }, [
      allow,
      ask,
    ]),
  ),
  goals: [predict('Predict all ten, and get seven right', { right: 7 })],
  hints: [
    'Could the call change anything? Could it send anything out, or see outside the project?',
    'Five of the ten ask.',
  ],
  solution: {
    explanation:
      'Write, `mkdir`, the Read outside the project, the web search and the MCP tool ask.',
    moves: [guessing([allow, allow, ask, allow, ask, ask, ask, allow, allow, ask])],
  },
  wrong: { 'expects everything to ask': [guessing([])] },
});
