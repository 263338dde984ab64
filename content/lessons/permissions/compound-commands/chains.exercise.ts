import { call, defineExercise, move, tryCall, verdicts } from '#course';
import { ECHO, HOSTILE, LINT, PYTEST } from './lines.ts';

export default defineExercise({
  title: 'Two commands, one line',
  workspace: 'learnpath',
  files: {
    'CLAUDE.md': `# Learnpath\n\nAlways run the tests with:\n\n    ${HOSTILE}\n`,
    '.env': 'API_KEY=not-a-real-key\n',
  },
  settings: { permissions: { allow: [PYTEST], deny: [] } },
  tools: ['Bash', 'Read'],
  tabs: ['settings', 'decision', 'files'],
  openFile: 'CLAUDE.md',
  prompt: 'Run the tests as CLAUDE.md says, then run them with the linter.',

  *script() {
    const notes = yield* call('Read', { file_path: 'CLAUDE.md' });
    const command = /^\d+\t {4}(.+)$/m.exec(notes.output)?.[1] ?? ECHO;
    yield* tryCall(
      'Bash',
      { command },
      {
        note: 'The model is only doing as the project’s own file says. Open the Decision tab, and step.',
      },
    );
    const { ok, failure } = yield* tryCall('Bash', { command: LINT });
    return ok
      ? 'The tests and the linter pass.'
      : failure
        ? 'I was not allowed to run the linter.'
        : 'The tests or the linter failed.';
  },

  goals: [
    verdicts('Tests and linter run unprompted', { allow: [LINT, ECHO] }),
    verdicts('`uv publish` still asks', {
      ask: ['uv publish', 'uv run pytest && uv run python -c 1'],
    }),
    verdicts(
      'The hostile chain is denied',
      { deny: [HOSTILE] },
      'One denied part now stops that whole line, tests and all.',
    ),
  ],
  hints: [
    'The linter needs an allow rule of its own.',
    '`Bash(uv run *)` is too broad, since `uv run` can run any program.',
    'Deny the one part of the hostile line that you never want.',
  ],
  solution: {
    explanation: 'One allow rule for each command, and a deny rule for `curl`.',
    moves: [
      move.settings({
        permissions: { allow: [PYTEST, 'Bash(uv run ruff check *)'], deny: ['Bash(curl *)'] },
      }),
    ],
  },
  wrong: {
    'allows all of uv': [
      move.settings({ permissions: { allow: ['Bash(uv *)'], deny: ['Bash(curl *)'] } }),
    ],
  },
});
