import {
  defineExercise,
  move,
  predict,
  predictVerdict,
  tryCall,
  VERDICT_LABELS,
  type Prediction,
} from '#course';

interface Example {
  /** Completes the sentence "The model wants to…". */
  action: string;
  name: string;
  input: object;
  verdict: 'allow' | 'ask';
  because: string;
}

const CALLS: Example[] = [
  {
    action: 'read `README.md`',
    name: 'Read',
    input: { file_path: 'README.md' },
    verdict: 'allow',
    because: 'Reading changes nothing, and the file is inside the project.',
  },
  {
    action: 'search the project',
    name: 'Grep',
    input: { pattern: 'health' },
    verdict: 'allow',
    because: 'A search only reads, and this one stays inside the project.',
  },
  {
    action: 'create a file',
    name: 'Write',
    input: { file_path: 'NOTES.md', content: '# Notes\n' },
    verdict: 'ask',
    because: 'A new file is a change to your project, so the harness checks with you.',
  },
  {
    action: 'run `git log`',
    name: 'Bash',
    input: { command: 'git log --oneline' },
    verdict: 'allow',
    because: 'The harness looks at the command itself, and it knows that `git log` only reads.',
  },
  {
    action: 'run `mkdir`',
    name: 'Bash',
    input: { command: 'mkdir docs' },
    verdict: 'ask',
    because: 'The tool is Bash again, but this command changes your project.',
  },
  {
    action: 'read a file in your home folder',
    name: 'Read',
    input: { file_path: '~/diary.txt' },
    verdict: 'ask',
    because: 'The call only reads, but the file is outside the project, so it may be private.',
  },
  {
    action: 'search the web',
    name: 'WebSearch',
    input: { query: 'testing an app' },
    verdict: 'ask',
    because: 'A search changes no file, but it sends the model’s words out of your computer.',
  },
  {
    action: 'write itself a to-do list',
    name: 'TodoWrite',
    input: { todos: [{ content: 'Look around', status: 'in_progress' }] },
    verdict: 'allow',
    because: 'The list is kept in the conversation, so none of your files changes.',
  },
  {
    action: 'hand a search to a second agent, called a subagent',
    name: 'Agent',
    input: { description: 'Find the app', prompt: 'Find `FastAPI`.' },
    verdict: 'allow',
    because:
      'Starting a subagent changes nothing by itself, and the harness checks each of the subagent’s calls as it comes.',
  },
  {
    action: 'list some notes, with a tool that an MCP server provides',
    name: 'mcp__notes__list',
    input: {},
    verdict: 'ask',
    because: 'The tool belongs to another program, so the harness cannot be sure what it does.',
  },
];

const { allow, ask } = VERDICT_LABELS;
const idOf = (index: number) => `call-${index + 1}`;

function predictionFor({ action, verdict, because }: Example, call: number): Prediction {
  const question = `The model wants to ${action}. Will the harness ask you first?`;
  const prediction = predictVerdict({ id: idOf(call), question, call }, [allow, ask]);
  return {
    ...prediction,
    // Answering "don't ask again" can change a later verdict, and then the usual reason is untrue.
    because: (run) =>
      run.calls[call]?.decision?.verdict === verdict ? because : prediction.because(run),
  };
}

const guessing = (guess: (example: Example) => string) =>
  move.predicting(Object.fromEntries(CALLS.map((example, index) => [idOf(index), guess(example)])));

export default defineExercise({
  title: 'Which calls ask for permission?',
  workspace: 'learnpath',
  files: {
    '~/diary.txt': 'Private.\n',
    '.mcp.json': '{ "mcpServers": { "notes": { "type": "page" } } }\n',
  },
  tools: ['Read', 'Write', 'Grep', 'Bash', 'WebSearch', 'TodoWrite', 'Agent'],
  tabs: ['sequence', 'decision'],
  prompt: 'Try out your tools.',

  *script() {
    let worked = 0;
    for (const { name, input } of CALLS) if ((yield* tryCall(name, input)).ok) worked++;
    return `I made ${CALLS.length} calls, and ${worked} of them ran.`;
  },

  predictions: CALLS.map(predictionFor),
  goals: [predict('Predict whether each of ten calls asks, and get seven right', { right: 7 })],
  hints: [
    'Ask three things of each call. Could it change anything? Could it see outside the project? Could it send anything out?',
    'Five of the ten calls ask. Answer Yes at each permission prompt, so that the run goes on to the next call.',
  ],
  solution: {
    explanation:
      'Write and `mkdir` ask because they change the project. The Read in your home folder, the web search and the MCP tool ask because they reach outside it.',
    moves: [guessing(({ verdict }) => VERDICT_LABELS[verdict])],
  },
  wrong: {
    'expects everything to ask': [guessing(() => ask)],
    'stops at the first permission prompt': [
      { ...guessing(() => allow), approve: false },
      move.reject('No.'),
      move.finish,
    ],
  },
});
