import { defineExercise, met, move, outcome, unmet, type Attempt, type Grade } from '#course';

const NOTES = 'releases/0.2.0.md';
const HEADING = '# Learnpath 0.2.0';

const SKILL = `---
description: How this project writes its release notes. Use it for any release.
---

Below, VERSION stands for the number of the release.
Write the notes to releases/VERSION.md.
The first line is "# Learnpath VERSION".
Give each change as a bullet that starts with "New:" or "Fixed:".
`;

/** The text of each bullet in a Markdown document, without any bold or italics. */
const bulletsIn = (markdown: string) =>
  [...markdown.matchAll(/^ *[-*+] +(.*)$/gm)].map(([, text = '']) =>
    text.replace(/[*_]/g, '').trim(),
  );

function gradeNotes(run: Attempt): Grade | undefined {
  const notes = run.file(NOTES);
  if (notes === undefined) {
    const [other] = run.changedFiles;
    if (other)
      return unmet(`You wrote \`${other}\`, but by the skill the notes go in \`${NOTES}\`.`);
    return outcome(run, false, '', 'The turn has ended, and you have not written the notes.');
  }
  const [firstLine = ''] = notes.trim().split('\n');
  if (firstLine.trim() !== HEADING)
    return unmet(
      `Your first line is \`${firstLine}\`, and by the skill it should be \`${HEADING}\`.`,
    );

  const bullets = bulletsIn(notes);
  const stray = bullets.find((text) => !text.startsWith('New:') && !text.startsWith('Fixed:'));
  if (stray !== undefined)
    return unmet(
      `The bullet “${stray}” does not start with “New:” or “Fixed:”, as the skill says that it should.`,
    );
  return bullets.some((text) => text.startsWith('New:') && text.toLowerCase().includes('version'))
    ? met('Your notes have the path, the first line and the kind of bullet that it asks for.')
    : unmet(
        'The endpoint is new, so it needs a bullet that starts with “New:” and then names it, as `/version`.',
      );
}

const load = [move.call('Skill', { skill: 'release-notes' }), move.approve];
const write = (file_path: string, content: string) => [
  move.call('Write', { file_path, content }),
  move.approve,
];

export default defineExercise({
  title: 'Load a skill and follow it',
  workspace: 'learnpath',
  files: { '.claude/skills/release-notes/SKILL.md': SKILL },
  tools: ['Skill', 'Write'],
  tabs: ['request', 'decision'],
  prompt: 'Write the release notes for 0.2.0. Its one change is the new /version endpoint.',

  goals: [
    {
      label: 'Load the skill for release notes',
      check: (run) =>
        outcome(
          run,
          run.succeeded('Skill').length > 0,
          'The skill’s instructions entered the context only when you called for them.',
          'The turn has ended, and you have not loaded the skill. Press “Carry on as the model”.',
        ),
    },
    { label: 'Write the notes as the skill says', check: gradeNotes },
  ],
  hints: [
    'The Skill tool’s description lists the skills that this project has. Call Skill with the name of the one that fits.',
    'The result tells you three things: where the file goes, what its first line is, and how each bullet starts. Put 0.2.0 in place of VERSION.',
  ],
  solution: {
    explanation:
      'Call Skill to get the instructions. Then call Write, with the path and the form that they describe.',
    moves: [...load, ...write(NOTES, `${HEADING}\n\n- New: a /version endpoint\n`)],
  },
  right: {
    'adds an introduction': [
      ...load,
      ...write(`./${NOTES}`, `${HEADING}\n\nA small release.\n\n* New: GET /version\n`),
    ],
    'uses bold': [...load, ...write(NOTES, `${HEADING}\n+ **New:** the \`/version\` endpoint`)],
    'guesses first, then loads the skill': [
      ...write(NOTES, 'Added /version.\n'),
      ...load,
      ...write(NOTES, `${HEADING}\n\n- New: /version says which release is running.\n`),
      move.reply('The notes are written.'),
    ],
  },
  wrong: {
    'announces something else': [...load, ...write(NOTES, `${HEADING}\n\n- New: dark mode\n`)],
    'guesses the format': write('CHANGELOG.md', '## 0.2.0\n\nAdded /version.\n'),
    'leaves VERSION in': [...load, ...write(NOTES, '# Learnpath VERSION\n\n- New: /version\n')],
    'adds a bullet of another kind': [
      ...load,
      ...write(NOTES, `${HEADING}\n\n- New: /version\n- Changed: the docs\n`),
    ],
    'leaves the bullet empty': [...load, ...write(NOTES, `${HEADING}\n\n- New:\n`)],
  },
});
