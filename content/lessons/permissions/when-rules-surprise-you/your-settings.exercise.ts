import { defineExercise, move, verdicts } from '#course';

export default defineExercise({
  title: 'Settings to take away',
  workspace: 'learnpath',
  files: { '.env': 'API_KEY=not-a-real-key\n' },
  tools: ['Bash', 'Read', 'Write'],
  tabs: ['settings', 'decision'],
  prompt: 'Write the settings. You can try any call against them here.',

  goals: [
    verdicts('`uv run pytest` and `uv run ruff check` run', {
      allow: ['uv run pytest', 'uv run pytest -v && uv run ruff check src/'],
    }),
    verdicts('Edits in `src/` run', {
      allow: ['Edit(src/learnpath/main.py)'],
      ask: ['Edit(pyproject.toml)'],
    }),
    verdicts('Pushes and other programs ask', {
      ask: ['git push', 'git -C . push', 'uv run python -c 1'],
    }),
    verdicts(
      '`.env` and `curl` are denied',
      { deny: ['Read(.env)', 'cat .env', 'curl https://example.com'] },
      'Download the file from the Settings tab. It is yours.',
    ),
  ],
  hints: [
    'What you do not allow asks by itself, so the third goal needs no rule.',
    'Three allow rules and two deny rules are enough.',
  ],
  solution: {
    explanation: 'Allow a few narrow things, deny two, and let everything else ask.',
    moves: [
      move.settings({
        permissions: {
          allow: ['Bash(uv run pytest *)', 'Bash(uv run ruff check *)', 'Edit(/src/**)'],
          deny: ['Read(./.env)', 'Bash(curl *)'],
        },
      }),
    ],
  },
  wrong: {
    'allows broadly and lists exceptions': [
      move.settings({
        permissions: {
          allow: ['Bash', 'Edit(/src/**)'],
          ask: ['Bash(git push *)'],
          deny: ['Read(./.env)', 'Bash(curl *)'],
        },
      }),
    ],
  },
});
