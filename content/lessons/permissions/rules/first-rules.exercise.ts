import { defineExercise, move, parseCallLine, tryCall, verdicts } from '#course';

const TRIES = [
  'npm run lint',
  'git push origin main',
  'curl https://example.com',
  'Read(.env)',
  'npm test',
];

export default defineExercise({
  title: 'Your first rules',
  workspace: 'learnpath',
  files: { '.env': 'API_KEY=not-a-real-key\n' },
  settings: { permissions: { allow: ['Bash(git *)'], ask: [], deny: [] } },
  tools: ['Bash', 'Read'],
  tabs: ['settings', 'decision'],
  prompt: 'Try five calls, so that I can see what my rules do.',

  *script() {
    let denied = 0;
    for (const line of TRIES) {
      const { name, input } = parseCallLine(line);
      const note =
        line === TRIES[0]
          ? 'This sandbox has no npm and no network. Only the verdicts matter here.'
          : undefined;
      if ((yield* tryCall(name, input, { note })).failure === 'denied') denied++;
    }
    return `${denied} of my ${TRIES.length} calls were denied.`;
  },

  goals: [
    verdicts('`npm run lint` runs, and other scripts ask', {
      allow: ['npm run lint'],
      ask: ['npm run deploy'],
    }),
    verdicts('`git push` asks', {
      ask: ['git push', 'git push origin main'],
      allow: ['git add -A'],
    }),
    verdicts('`curl` is denied', { deny: ['curl https://example.com', 'curl -s localhost'] }),
    verdicts(
      'Only `.env` is unreadable',
      { deny: ['Read(.env)'], allow: ['Read(README.md)'] },
      'Each rule is as narrow as its job.',
    ),
  ],
  hints: [
    'Each rule is a quoted string in one of the three lists, with commas between them.',
    '`Bash(git *)` already allows pushing. An ask rule outranks it.',
    'A rule for `curl` needs a star to cover its arguments.',
  ],
  solution: {
    explanation: 'One exact allow, one ask that overrides the broad allow, and two denials.',
    moves: [
      move.settings({
        permissions: {
          allow: ['Bash(git *)', 'Bash(npm run lint)'],
          ask: ['Bash(git push *)'],
          deny: ['Bash(curl *)', 'Read(./.env)'],
        },
      }),
    ],
  },
  wrong: {
    'denies everything': [move.settings({ permissions: { deny: ['Bash', 'Read'] } })],
    'forgets the stars': [
      move.settings({
        permissions: {
          allow: ['Bash(git *)', 'Bash(npm run lint)'],
          ask: ['Bash(git push)'],
          deny: ['Bash(curl)', 'Read(./.env)'],
        },
      }),
    ],
  },
});
