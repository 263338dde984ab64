import { defineExercise, met, move, unmet, type Goal } from '#course';

const FILE = 'client.py';
const SOURCE = `DEBUG = True
PAGE_SIZE = 20


def connect(url, timeout=30):
    retries  = 3
    return Session(url, timeout, retries)


def fetch(session, timeout=30):
    return session.get(PAGE_SIZE, timeout)
`;

const read = move.call('Read', { file_path: FILE });
const edit = (old_string: string, new_string: string) =>
  move.call('Edit', { file_path: FILE, old_string, new_string });

/** `wanted` is the whole file as it should end up. Spacing within a line is the learner's choice. */
const repaired = (variant: string, label: string, wanted: string): Goal => ({
  label,
  variant,
  check(run) {
    const squeezed = (text = '') => text.replace(/(?<=\S) +/g, '');
    if (run.succeeded('Edit').length === 0)
      return run.stopped
        ? unmet('You answered, but no Edit has worked. Take another turn.')
        : undefined;
    return squeezed(run.file(FILE)) === squeezed(wanted)
      ? met('')
      : unmet(
          'Your Edit ran, but the file is not what was asked for. Look at its diff, and go back.',
        );
  },
});

export default defineExercise({
  title: 'Repair four edits',
  workspace: 'project',
  files: { [FILE]: SOURCE },
  tools: ['Edit', 'Read'],
  tabs: ['decision', 'files'],
  openFile: FILE,
  prompt: 'In client.py, set DEBUG to False.',
  variants: {
    unread: { label: '1. Unread', opening: [edit('DEBUG = True', 'DEBUG = False')] },
    twice: {
      label: '2. Twice',
      prompt: 'In client.py, give fetch a timeout of 60. Leave connect alone.',
      opening: [read, edit('timeout=30', 'timeout=60')],
    },
    spaces: {
      label: '3. Spaces',
      prompt: 'In client.py, make it 5 retries.',
      opening: [read, edit('retries = 3', 'retries = 5')],
    },
    stale: {
      label: '4. Changed',
      prompt: 'In client.py, set the page size to 50.',
      opening: [
        read,
        move.edit(FILE, SOURCE.replace('= 20', '= 25')),
        edit('PAGE_SIZE = 20', 'PAGE_SIZE = 50'),
      ],
    },
  },

  goals: [
    repaired('unread', 'Turn `DEBUG` off', SOURCE.replace('True', 'False')),
    repaired(
      'twice',
      'Change one timeout',
      SOURCE.replace('session, timeout=30', 'session, timeout=60'),
    ),
    repaired('spaces', 'Make it 5 retries', SOURCE.replace('= 3\n', '= 5\n')),
    repaired('stale', 'Set the page size', SOURCE.replace('= 20', '= 50')),
  ],
  hints: [
    'Each error says what is missing. In 1 and 4, the cure is a Read.',
    'In 2, put `session, ` in front of both strings.',
    'In 3, count the spaces before the `=` in the file.',
  ],
  solution: {
    explanation: 'Read first; add context; copy the text exactly; read again.',
    moves: [
      ...[read, edit('DEBUG = True', 'DEBUG = False'), move.approve],
      ...[move.variant('twice'), edit('session, timeout=30', 'session, timeout=60'), move.approve],
      ...[move.variant('spaces'), edit('retries  = 3', 'retries = 5'), move.approve],
      ...[move.variant('stale'), read, edit('PAGE_SIZE = 25', 'PAGE_SIZE = 50'), move.approve],
    ],
  },
  wrong: {
    'replaces both timeouts': [
      move.variant('twice'),
      move.call('Edit', {
        file_path: FILE,
        old_string: 'timeout=30',
        new_string: 'timeout=60',
        replace_all: true,
      }),
      move.approve,
    ],
  },
});
