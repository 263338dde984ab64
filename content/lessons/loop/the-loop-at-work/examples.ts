import { call, move } from '#course';
import { requestAfter, runExample } from '#example';

const CHECK = { command: 'bash check.sh' };
const FIX = { file_path: 'add.sh', old_string: '$1 - $2', new_string: '$1 + $2' };

const ADDING = {
  workspace: 'project',
  files: {
    'add.sh': '# Prints the sum of two numbers.\necho $(($1 - $2))\n',
    'check.sh': `sum=$(bash add.sh 2 3)
[ "$sum" = 5 ] && echo "ok" && exit 0
echo "FAIL: add.sh 2 3 gave $sum, not 5"
exit 1
`,
  },
  tools: ['Read', 'Edit', 'Bash'],
  prompt: 'check.sh fails. Please fix the bug.',
};

export const ANSWER = 'add.sh was subtracting. It adds now, and the check passes.';

export const fixRun = await runExample({
  ...ADDING,
  moves: [
    move.call('Bash', CHECK),
    move.call('Read', { file_path: 'add.sh' }),
    move.call('Edit', FIX),
    move.call('Bash', CHECK),
    move.reply(ANSWER),
  ],
  failures: ['exit'],
});

const FILES = ['README.md', 'pyproject.toml', 'src/learnpath/main.py', 'tests/test_health.py'];

/** Reads the same four files, with this many calls in each response. */
export function readingInGroups(size: number) {
  const reads = FILES.map((file_path) => ({ name: 'Read', input: { file_path } }));
  const groups = Map.groupBy(reads, (_, index) => Math.floor(index / size)).values();
  return runExample({
    tools: ['Read'],
    prompt: 'What does this project do?',
    moves: [...groups.map((group) => move.together(...group)), move.reply('It is a small API.')],
  });
}

const steered = await runExample({
  ...ADDING,
  *script() {
    yield* call('Bash', { command: 'rm check.sh' });
    return 'Done.';
  },
  moves: [move.step, move.interrupt, move.tell('Keep check.sh. The bug is in add.sh.')],
  failures: ['interrupted'],
});

export const afterInterrupt = requestAfter(steered.events).request.messages.at(-1);
