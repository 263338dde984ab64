import { move } from '#course';
import { callAt, runExample, type Example } from '#example';

const bash = (command: string, options = {}) => move.call('Bash', { command, ...options });

export const TEST_SECONDS = 200;

const PROJECT = {
  workspace: 'project',
  files: {
    'docs/guide.md': '# Guide\n',
    'greet.sh': 'echo "Hello, ${NAME:-nobody}"\n',
    'test.sh': `sleep ${TEST_SECONDS}\necho "All tests pass"\n`,
    'lint.sh': 'sleep 100\necho "No problems"\n',
  },
  tools: ['Bash', 'TaskOutput'],
};

/** Makes one Bash call after another, and returns them both. */
export async function twoCalls(first: string, second: string, failures?: Example['failures']) {
  const run = await runExample({ ...PROJECT, moves: [bash(first), bash(second)], failures });
  return [callAt(run, 0), callAt(run, 1)] as const;
}

export const [prefixed, chained] = await twoCalls(
  'NAME=Ada bash greet.sh',
  'NAME=Ada && bash greet.sh',
);

const failing = await runExample({
  ...PROJECT,
  moves: [bash('cat missing.txt')],
  failures: ['exit'],
});
export const missingFile = callAt(failing, 0);

const lint = bash('bash lint.sh');
const collect = move.call('TaskOutput', { task_id: 'job-1', timeout: 300_000 });

export const waiting = await runExample({
  ...PROJECT,
  moves: [bash('bash test.sh', { timeout: 600_000 }), lint],
});
export const timingOut = await runExample({
  ...PROJECT,
  moves: [bash('bash test.sh'), lint, collect],
});
export const inBackground = await runExample({
  ...PROJECT,
  moves: [bash('bash test.sh', { run_in_background: true }), lint, collect],
});
