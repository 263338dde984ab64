import { defineExercise, refuseHandEdit, met, move, unmet, type Goal, type Move } from '#course';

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
const edit = (old_string: string, new_string: string, options: object = {}) =>
  move.call('Edit', { file_path: FILE, old_string, new_string, ...options });

/** Inside brackets, Python ignores line breaks and a final comma. */
const onOneLine = (brackets: string) =>
  brackets
    .replace(/\s+/g, ' ')
    .replace(/^\( /, '(')
    .replace(/,? ?\)$/, ')');

/** The statements that Python acts on. Two have the same `code` if they differ only in layout or comments. */
const statementsIn = (source = '') =>
  source
    .replace(/#.*/g, '')
    .replace(/\([^()]*\)/g, onOneLine)
    .split('\n')
    .flatMap((text) => {
      const tokens = text.match(/^\s+(?=\S)|\w+|\S/g);
      return tokens ? { text: text.trim(), code: tokens.join('|') } : [];
    });

function firstDifference(source: string | undefined, wanted: string): string | undefined {
  const [actual, expected] = [statementsIn(source), statementsIn(wanted)];
  const index = expected.findIndex(({ code }, at) => code !== actual[at]?.code);
  const [found, due] = [actual[index], expected[index]];
  if (!due) {
    const extra = actual[expected.length];
    return extra && `the file has an extra line, \`${extra.text}\``;
  }
  if (!found) return `the line \`${due.text}\` is missing`;
  return found.code.replace(/^\s+\|/, '') === due.code.replace(/^\s+\|/, '')
    ? `the line \`${found.text}\` is not indented as it was`
    : `the file has \`${found.text}\` where it should have \`${due.text}\``;
}

/** `wanted` is the whole file as it should end up. */
const repaired = (variant: string, label: string, wanted: string, praise: string): Goal => ({
  label,
  variant,
  check(run) {
    if (run.succeeded('Edit').length === 0)
      return run.stopped
        ? unmet('The turn has ended, and no Edit has run. Press “Carry on as the model”.')
        : undefined;
    const difference = firstDifference(run.file(FILE), wanted);
    if (difference)
      return unmet(`Your Edit ran, but ${difference}. Make another Edit, or press Back.`);
    return refuseHandEdit(run, FILE) ?? met(praise);
  },
});

const SOLUTION = {
  unread: [read, edit('DEBUG = True', 'DEBUG = False')],
  twice: [edit('session, timeout=30', 'session, timeout=60')],
  spaces: [edit('retries  = 3', 'retries = 5')],
  stale: [read, edit('PAGE_SIZE = 25', 'PAGE_SIZE = 50')],
};

/** Makes each variant's moves in turn, and approves the Edit that they end with. */
const inTurn = (movesByVariant: Record<string, Move[]>) =>
  Object.entries(movesByVariant).flatMap(([variant, moves]) => [
    move.variant(variant),
    ...moves,
    move.approve,
  ]);

export default defineExercise({
  title: 'Repair four edits that failed',
  workspace: 'project',
  files: { [FILE]: SOURCE },
  tools: ['Edit', 'Read'],
  tabs: ['files', 'decision'],
  openFile: FILE,
  prompt: 'In client.py, set DEBUG to False.',
  variants: {
    unread: { label: '1. Not read yet', opening: [edit('DEBUG = True', 'DEBUG = False')] },
    twice: {
      label: '2. Two matches',
      prompt: 'In client.py, give fetch a timeout of 60. Leave connect alone.',
      opening: [read, edit('timeout=30', 'timeout=60')],
    },
    spaces: {
      label: '3. No match',
      prompt: 'In client.py, make it 5 retries.',
      opening: [read, edit('retries = 3', 'retries = 5')],
    },
    stale: {
      label: '4. File changed',
      prompt: 'In client.py, set the page size to 50.',
      opening: [
        read,
        move.edit(FILE, SOURCE.replace('= 20', '= 25')),
        edit('PAGE_SIZE = 20', 'PAGE_SIZE = 50'),
      ],
    },
  },

  goals: [
    repaired(
      'unread',
      '1. Set `DEBUG` to `False`',
      SOURCE.replace('True', 'False'),
      '`DEBUG` is off.',
    ),
    repaired(
      'twice',
      '2. Change only the timeout of `fetch`',
      SOURCE.replace('session, timeout=30', 'session, timeout=60'),
      'Only `fetch` has the new timeout.',
    ),
    repaired(
      'spaces',
      '3. Set `retries` to 5',
      SOURCE.replace('= 3\n', '= 5\n'),
      'There are 5 retries.',
    ),
    repaired(
      'stale',
      '4. Set `PAGE_SIZE` to 50',
      SOURCE.replace('= 20', '= 50'),
      'The page size is 50.',
    ),
  ],
  hints: [
    'Start with the error, which says why the Edit failed. In 1 and 4, the model has not seen the file as it is now, so read it.',
    'In 2, `timeout=30` is in the file twice. Put `session, ` in front of both strings, so that only one place matches.',
    'In 3, `old_string` must match exactly. Count the spaces before the `=` in the file.',
  ],
  solution: {
    explanation:
      'In 1, read the file first. In 2, include enough of the line to match only one place. In 3, copy both spaces. In 4, read the file again, because the number has changed.',
    moves: inTurn(SOLUTION),
  },
  right: {
    'matches as little as it can': inTurn({
      unread: [read, edit('True', 'False')],
      twice: [edit('n, timeout=30', 'n, timeout=60')],
      spaces: [edit('= 3', '= 5')],
      stale: [edit('25', '50')],
    }),
    'adds a comment and changes the spacing': inTurn({
      ...SOLUTION,
      unread: [read, edit('DEBUG = True', '# Off in production.\nDEBUG=False  # was True')],
      twice: [edit('def fetch(session, timeout=30):', 'def fetch(session, timeout = 60):')],
    }),
    'wraps the parameters over several lines': inTurn({
      ...SOLUTION,
      twice: [edit('(session, timeout=30)', '(\n    session,\n    timeout=60,  # seconds\n)')],
    }),
    'changes both timeouts, then puts one back': inTurn({
      ...SOLUTION,
      twice: [
        edit('30', '60', { replace_all: true }),
        move.approve,
        edit('url, timeout=60', 'url, timeout=30'),
      ],
    }),
  },
  wrong: {
    'replaces both timeouts': inTurn({ twice: [edit('30', '60', { replace_all: true })] }),
    'breaks a line outside the brackets': inTurn({
      twice: [edit('fetch(session, timeout=30)', 'fetch\n(session, timeout=60)')],
    }),
    'loses the indentation': inTurn({ spaces: [edit('    retries  = 3', 'retries = 5')] }),
    'spells False as JSON does': inTurn({ unread: [read, edit('True', 'false')] }),
    'finishes the job in the editor': [
      ...inTurn({ unread: [read, edit('True', 'false')] }),
      move.edit(FILE, SOURCE.replace('True', 'False')),
    ],
  },
});
