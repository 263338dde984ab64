import { defineExercise, met, move, outcome, unmet } from '#course';

const NOTES = 'releases/0.2.0.md';

const SKILL = `---
description: How this project writes its release notes. Use it for any release.
---

Write the notes to releases/VERSION.md.
The first line is "# Learnpath VERSION".
Give each change as a bullet that starts with "New:" or "Fixed:".
`;

const write = (file_path: string, content: string) => [
  move.call('Write', { file_path, content }),
  move.approve,
];

export default defineExercise({
  title: 'Load a skill',
  workspace: 'learnpath',
  files: { '.claude/skills/release-notes/SKILL.md': SKILL },
  tools: ['Skill', 'Write'],
  tabs: ['request', 'decision'],
  prompt: 'Write the release notes for 0.2.0. Its one change is the new /version endpoint.',

  goals: [
    {
      label: 'Load the skill',
      check: (run) =>
        outcome(run, run.succeeded('Skill').length > 0, '', 'You never loaded the skill.'),
    },
    {
      label: 'Follow it',
      check(run) {
        if (/^# Learnpath 0\.2\.0\s+[-*] New:/.test(run.file(NOTES) ?? ''))
          return met('The instructions cost nothing until you asked for them.');
        return run.succeeded('Write').length > 0
          ? unmet(
              'You wrote notes, but not where or how the skill says. Check the path, the first line and the bullet.',
            )
          : undefined;
      },
    },
  ],
  hints: [
    'The Skill tool’s description lists one skill. Call it by that name.',
    'The result gives a path, a first line and a form for the bullet.',
  ],
  solution: {
    explanation: 'Load the skill, then write what it describes.',
    moves: [
      move.call('Skill', { skill: 'release-notes' }),
      move.approve,
      ...write(NOTES, '# Learnpath 0.2.0\n\n- New: a /version endpoint\n'),
    ],
  },
  wrong: { 'guesses the format': write('CHANGELOG.md', '## 0.2.0\n\nAdded /version.\n') },
});
