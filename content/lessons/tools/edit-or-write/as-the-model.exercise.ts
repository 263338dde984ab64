import {
  defineExercise,
  refuseHandEdit,
  estimateTokens,
  field,
  met,
  move,
  unmet,
  type Attempt,
  type Call,
  type Grade,
} from '#course';
import { faultInApp, faultInPackage, hasVersion, isTidy } from './grade-app.ts';
import {
  HEALTH,
  MAIN,
  PACKAGE,
  SCENARIO,
  THREE_JOBS,
  tidied,
  TIDYING,
  UNTIDY,
  VERSION,
} from './jobs.ts';

const BUDGET = 320;
const BLIND = `Without reading ${MAIN}, change FastAPI() to FastAPI(title="Learnpath").`;
const READ_FIRST = unmet(
  'You read `main.py` first, so the read-first check had nothing to stop. Press Reset, and go straight to the Edit.',
);

async function gradeJobs(run: Attempt): Promise<Grade | undefined> {
  if (!run.changedFiles.includes(MAIN))
    return run.stopped ? unmet('The turn has ended, and `main.py` is as it was.') : undefined;
  return (
    refuseHandEdit(run, MAIN) ??
    (await faultInApp(run, [hasVersion, isTidy])) ??
    faultInPackage(run) ??
    met(
      'The app starts and has a title, both endpoints answer correctly, and the package is there.',
    )
  );
}

const tokensWritten = (run: Attempt) =>
  run
    .succeeded('Edit', 'Write')
    .reduce((sum, { name, input }) => sum + estimateTokens({ name, input }), 0);

const isOnMain = (call: Call) => field(call, 'file_path').endsWith('main.py');

/** The Edits of `main.py` that were made before any Read of it had worked. */
function blindEditsIn(run: Attempt): { edits: Call[]; hasRead: boolean } {
  const read = run.succeeded('Read').find(isOnMain);
  const before = read ? run.calls.slice(0, run.calls.indexOf(read)) : run.calls;
  return {
    edits: before.filter((call) => call.name === 'Edit' && isOnMain(call)),
    hasRead: !!read,
  };
}

const read = move.call('Read', { file_path: MAIN });
const write = (file_path: string, content: string) => [
  move.call('Write', { file_path, content }),
  move.approve,
];
const edit = (old_string: string, new_string: string) => [
  move.call('Edit', { file_path: MAIN, old_string, new_string }),
  move.approve,
];
const blindEdit = move.call('Edit', {
  file_path: MAIN,
  old_string: 'FastAPI()',
  new_string: 'FastAPI(title="Learnpath")',
});
const bothBlindEdits = [
  ...[move.variant('guarded'), blindEdit],
  ...[move.variant('unguarded'), blindEdit, move.approve],
];
const writing = (source: string) => [read, ...write(MAIN, source), ...write(PACKAGE, '')];

const FINISHED = tidied(UNTIDY) + VERSION;
const IN_ANOTHER_STYLE = `import fastapi

VERSION = '0.1.0'
app = fastapi.FastAPI(title='Learning paths')


@app.get('/version')
async def read_version() -> dict[str, str]:
    """Says which release this is."""
    return dict(version=VERSION)


@app.get('/health')
def health():
    """Says that the service is up."""
    return {'status': 'ok'}
`;

export default defineExercise({
  ...SCENARIO,
  title: 'Do the three jobs as the model',
  python: true,
  tabs: ['files', 'decision', 'request'],
  prompt: THREE_JOBS,
  variants: {
    jobs: { label: 'The three jobs' },
    guarded: { label: 'No Read: check on', prompt: BLIND },
    unguarded: { label: 'No Read: check off', prompt: BLIND, requireRead: false },
  },

  goals: [
    { label: 'Do all three jobs', variant: 'jobs', check: gradeJobs },
    {
      label: `Spend at most ≈ ${BUDGET} tokens on successful Edits and Writes`,
      variant: 'jobs',
      async check(run) {
        const tokens = tokensWritten(run);
        if (tokens > BUDGET)
          return unmet(
            `Your Edit and Write calls add up to ≈ ${tokens} tokens. Reads, failed calls and your own words do not count. Each Write pays for the whole file, so press Reset and make the changes with less repetition.`,
          );
        return (await gradeJobs(run))?.met
          ? met(`Your Edit and Write calls took ≈ ${tokens} output tokens.`)
          : undefined;
      },
    },
    {
      label: 'With the read-first check on, try an Edit without reading first',
      variant: 'guarded',
      check(run) {
        const { edits, hasRead } = blindEditsIn(run);
        if (edits.some(({ result }) => result?.failure === 'not-read'))
          return met(
            'With the read-first check on, the harness refused to edit a file that you had not read.',
          );
        return hasRead ? READ_FIRST : undefined;
      },
    },
    {
      label: 'With the read-first check off, try that again',
      variant: 'unguarded',
      check(run) {
        const { edits, hasRead } = blindEditsIn(run);
        if (run.succeeded('Edit').some((call) => edits.includes(call)))
          return met(
            'With the read-first check off, your Edit ran, because its text matched the file.',
          );
        return hasRead ? READ_FIRST : undefined;
      },
    },
  ],
  hints: [
    'Jobs 1 and 3 are both in `main.py`. Between them they change most of the file, so one Write can do both.',
    'Read `main.py` first. Then copy its text from the Files tab into a Write call, and make your changes there.',
    'For the empty file, call Write and leave `content` blank.',
    'For the last two goals, switch to each “No Read” version, and make an Edit your first call.',
  ],
  solution: {
    explanation:
      'Read `main.py`, and do jobs 1 and 3 with one Write. A second Write makes the empty file. Then, in each of the other two versions, call Edit without a Read.',
    moves: [...writing(FINISHED), ...bothBlindEdits],
  },
  right: {
    'uses single quotes and docstrings': [...writing(IN_ANOTHER_STYLE), ...bothBlindEdits],
    'makes each change with an Edit': [
      read,
      ...edit(HEALTH, HEALTH + VERSION),
      ...TIDYING.flatMap(([before, after]) => edit(before, after)),
      ...write(PACKAGE, ''),
      ...bothBlindEdits,
    ],
    'looks around, mends a slip and adds a long closing answer': [
      move.call('Read', { file_path: 'README.md' }),
      ...writing(FINISHED.replace('def version():', 'def version()')),
      ...write(MAIN, FINISHED),
      move.reply('I added the endpoint, made the package and tidied the imports. '.repeat(20)),
      ...bothBlindEdits,
    ],
    'reads another file before the blind Edit': [
      ...writing(FINISHED),
      ...[move.variant('guarded'), blindEdit, read],
      ...[move.variant('unguarded'), move.call('Read', { file_path: 'README.md' })],
      ...[blindEdit, move.approve],
    ],
  },
  wrong: {
    'writes only the new part': [read, ...write(MAIN, VERSION)],
    'writes invalid Python': writing(`${FINISHED}\ndef broken(:\n`),
    'leaves the endpoint in a comment': writing(tidied(UNTIDY) + VERSION.replaceAll('\n', '\n# ')),
    'returns the version alone': writing(FINISHED.replace('{"version": "0.1.0"}', '"0.1.0"')),
    'drops the health check': writing(FINISHED.replace('@app.get("/health")\n', '')),
    'imports an unused name another way': writing(`from os import path\n${FINISHED}`),
    'gives no title': writing(FINISHED.replace('title=', 'summary=')),
    'types into the editor': [move.edit(MAIN, FINISHED), ...write(PACKAGE, '')],
    'writes the file over and over': [
      ...writing(UNTIDY + VERSION),
      ...write(MAIN, UNTIDY.replace('import os\n', '') + VERSION),
      ...write(MAIN, FINISHED.replace('title="Learnpath", ', '')),
      ...write(MAIN, FINISHED),
    ],
    'reads before the blind Edit': [move.variant('guarded'), read, blindEdit],
  },
});
