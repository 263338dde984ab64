import {
  move,
  parseCallLine,
  VERDICT_LABELS,
  type Attempt,
  type QuizQuestion,
  type Scenario,
} from '#course';

const MAIN = 'src/learnpath/main.py';

const read = (file_path: string) => move.call('Read', { file_path });
const bash = (command: string) => move.call('Bash', { command });
const last = (run: Attempt) => run.calls.at(-1)?.result;
const rules = (permissions: object) => ({ settings: { permissions } });

const verdict = (
  lesson: string,
  question: string,
  line: string,
  scenario: Partial<Scenario> = {},
): QuizQuestion => ({
  lesson,
  question,
  scenario,
  options: Object.values(VERDICT_LABELS),
  async settle(run) {
    const { verdict, summary } = await run.decide(parseCallLine(line));
    return { answer: VERDICT_LABELS[verdict], because: summary };
  },
});

const worksOrFails = (run: Attempt) => ({
  answer: last(run)?.failure ? 'It fails' : 'It works',
  because: `The model is told: “${last(run)?.output}”`,
});

export const REVIEW: QuizQuestion[] = [
  {
    lesson: 'loop/the-loop-at-work',
    question:
      'The model reads three files in one response, and then answers. How many requests is that?',
    options: ['1', '2', '4'],
    moves: [
      move.together(
        ...['README.md', 'CLAUDE.md', MAIN].map((file_path) => ({
          name: 'Read',
          input: { file_path },
        })),
      ),
      move.reply('Done.'),
    ],
    settle: ({ meter }) => ({
      answer: `${meter.requests.length}`,
      because: 'The three calls share a response, and their results share the next request.',
    }),
  },
  {
    lesson: 'tools/reading-and-searching',
    question:
      '`secret.py` is in `.gitignore`. Which of Glob for `*.py` and Grep for its text finds it?',
    options: ['Glob', 'Grep', 'Both', 'Neither'],
    scenario: { files: { '.gitignore': 'secret.py\n', 'secret.py': 'hidden = 1\n' } },
    moves: [
      move.together(
        { name: 'Glob', input: { pattern: '*.py' } },
        { name: 'Grep', input: { pattern: 'hidden' } },
      ),
    ],
    settle({ calls }) {
      const finders = calls
        .filter(({ result }) => result?.output.includes('secret.py'))
        .map(({ name }) => name);
      return {
        answer: finders.length === 2 ? 'Both' : (finders[0] ?? 'Neither'),
        because: 'Only Grep honours ignore files.',
      };
    },
  },
  {
    lesson: 'tools/edit-or-write',
    question:
      'The model reads a file. You add a comment to it. The model then replaces it with Write.',
    options: ['It works', 'It fails'],
    scenario: { mode: 'acceptEdits' },
    moves: [
      read(MAIN),
      move.edit(MAIN, '# Mine\n'),
      move.call('Write', { file_path: MAIN, content: 'app = None\n' }),
    ],
    settle: worksOrFails,
  },
  {
    lesson: 'tools/edit',
    question:
      'With the read-first guard on, the model runs `cat README.md`, and then sends an Edit for that file.',
    options: ['It works', 'It fails'],
    scenario: { mode: 'acceptEdits' },
    moves: [
      bash('cat README.md'),
      move.call('Edit', {
        file_path: 'README.md',
        old_string: '# Learnpath',
        new_string: '# Paths',
      }),
    ],
    settle: worksOrFails,
  },
  {
    lesson: 'tools/bash',
    question:
      'One call runs `cd /tmp`, and you approve it. The next runs `pwd`. What does it print?',
    options: ['/tmp', '/home/user/learnpath'],
    moves: [bash('cd /tmp'), move.approve, bash('pwd')],
    settle: (run) => ({
      answer: last(run)?.output ?? '',
      because: 'The directory carries over only while it stays inside the project.',
    }),
  },
  verdict(
    'permissions/rules',
    '`Bash(make test *)` is allowed. The call is `make tests`.',
    'make tests',
    rules({ allow: ['Bash(make test *)'] }),
  ),
  verdict(
    'permissions/modes',
    'The mode is `dontAsk`, and `Bash(git push *)` is an ask rule. The call is `git push`.',
    'git push',
    { mode: 'dontAsk', ...rules({ ask: ['Bash(git push *)'] }) },
  ),
  verdict(
    'permissions/compound-commands',
    '`Bash(make *)` is allowed. The call is `make build > build.log`.',
    'make build > build.log',
    rules({ allow: ['Bash(make *)'] }),
  ),
  {
    lesson: 'permissions/hooks',
    question: 'A PreToolUse hook prints "Not allowed" and exits with 1. The call is `ls`.',
    options: ['It runs', 'It is blocked'],
    scenario: {
      settings: {
        hooks: {
          PreToolUse: [{ hooks: [{ type: 'command', command: 'echo Not allowed >&2; exit 1' }] }],
        },
      },
    },
    moves: [bash('ls')],
    settle: (run) => ({
      answer: last(run)?.failure ? 'It is blocked' : 'It runs',
      because: `The hook ${run.calls[0]?.hooks?.[0]?.effect}.`,
    }),
  },
  {
    lesson: 'cost/what-tools-cost',
    question:
      'You connect an MCP server, and the model never calls it. What happens to the size of the next request?',
    options: ['It stays the same', 'It grows by the server’s definitions'],
    moves: [
      read('README.md'),
      move.edit('.mcp.json', '{ "mcpServers": { "forge": { "type": "page" } } }'),
      move.reply('Done.'),
    ],
    settle({
      meter: {
        requests: [before, after],
      },
    }) {
      const growth = (after?.input ?? 0) - (before?.input ?? 0);
      return {
        answer: growth > 1000 ? 'It grows by the server’s definitions' : 'It stays the same',
        because: `It went from ≈ ${before?.input} tokens to ≈ ${after?.input}.`,
      };
    },
  },
  {
    lesson: 'cost/programmatic-tool-calling',
    question:
      'A RunCode program, which needs no permission, calls `tools.Write` to make a new file.',
    options: Object.values(VERDICT_LABELS),
    moves: [
      move.call('RunCode', { code: "await tools.Write({ file_path: 'a.txt', content: '' })" }),
    ],
    settle({ innerCalls: [write] }) {
      return {
        answer: write?.decision ? VERDICT_LABELS[write.decision.verdict] : '',
        because: `An inner call is judged like any other. ${write?.decision?.summary}`,
      };
    },
  },
  verdict(
    'build/schema-and-models',
    '`CLAUDE.md` says "Never change the README". The mode is `acceptEdits`, and the model sends an Edit for it.',
    'Edit(README.md)',
    {
      mode: 'acceptEdits',
      files: { 'CLAUDE.md': 'Never change the README.\n' },
    },
  ),
];
