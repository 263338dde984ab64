import {
  counted,
  defineExercise,
  labelledValue,
  met,
  move,
  namesFile,
  readLocation,
  readNumber,
  unmet,
  type Attempt,
  type Grade,
} from '#course';

const PAR = 4;
const FILE = 'auth.py';
const FAULT = 'password ==';
const CARRY_ON = 'Press “Carry on as the model”';

const faultyLine = (run: Attempt) =>
  (run.fileAtStart(FILE) ?? '').split('\n').findIndex((line) => line.includes(FAULT)) + 1;

const responsesWithCalls = ({ events }: Attempt) =>
  events.filter((event) => event.type === 'response' && event.response.stop_reason === 'tool_use')
    .length;

function gradeAnswer(run: Attempt): Grade | undefined {
  const { reply } = run;
  if (reply === undefined) return undefined;
  if (!run.calls.some(({ result }) => result?.output.includes(FAULT)))
    return unmet(
      `None of your results shows the faulty line, so you cannot know the answer yet. ${CARRY_ON}, and read the code that logs people in.`,
    );

  // A reply that is nothing but a location, such as "auth.py:14", has only one reading too.
  const location = readLocation(labelledValue(reply, 'File') ?? reply);
  const lineField = labelledValue(reply, 'Line');
  const line = lineField ? (readNumber(lineField) ?? readLocation(lineField).line) : location.line;
  if (line === undefined || location.path.includes(' '))
    return unmet(
      `Your answer needs one file’s name and one line’s number. ${CARRY_ON}, and give both.`,
    );
  if (!namesFile(location.path, `${run.root}/${FILE}`))
    return unmet(
      `The fault is not in \`${location.path}\`. One of your results does show it, so look through them again. Then press “Carry on as the model”.`,
    );
  if (line !== faultyLine(run))
    return unmet(
      `That is the right file, but the fault is not on line ${line}. Compare what \`register\` stores with what \`login\` checks. Then press “Carry on as the model”.`,
    );
  return met(
    `Line ${line} compares the password itself with the stored hash of it, and those two are never equal.`,
  );
}

const read = (file_path: string) => ({ name: 'Read', input: { file_path } });
const ALL_FOUR = ['app.py', 'users.py', 'hashing.py', FILE].map(read);
const glob = move.call('Glob', { pattern: '*' });
const readAuth = move.together(read(FILE));
const answer = (File: string, Line: string) => move.fillIn({ File, Line });

export default defineExercise({
  title: 'Find the bug',
  workspace: 'login',
  tools: ['Glob', 'Grep', 'Read'],
  tabs: ['request', 'sequence'],
  prompt:
    'People can register, but nobody can log in. Which file and line is at fault? Answer in two lines: “File: …” and “Line: …”.',
  answerFields: [
    { label: 'File', kind: 'text' },
    { label: 'Line', kind: 'number' },
  ],

  goals: [
    { label: 'Find the faulty line, and give its file and number', check: gradeAnswer },
    {
      label: `Make your calls in at most ${PAR} responses`,
      check(run) {
        const used = responsesWithCalls(run);
        const tally = `You made ${counted(run.calls.length, 'call')} in ${counted(used, 'response')}`;
        if (used > PAR)
          return unmet(
            `${tally}, and the limit is ${PAR}. Parallel calls share one response, and a final answer does not count. Press Reset, and search first or read several files at once.`,
          );
        return gradeAnswer(run)?.met ? met(`${tally}.`) : undefined;
      },
    },
  ],
  hints: [
    'You do not know yet which files there are. Call Glob with the pattern `*` to list them, or Grep with `login` to see which ones mention it.',
    'To read several files in one response, press “Add a parallel call”. A final answer does not count towards the limit.',
    'Read `auth.py`, and compare what `register` stores with what `login` checks. Read puts each line’s number in front of it.',
  ],
  solution: {
    explanation:
      'One search shows which file defines `login`. Reading that file shows that line 14 compares the password with its hash.',
    moves: [move.call('Grep', { pattern: 'def login' }), readAuth, answer(FILE, '14')],
  },
  right: {
    'lists the files, then reads all four at once': [
      glob,
      move.together(...ALL_FOUR),
      answer('./auth.py', 'L14'),
    ],
    'only searches': [
      move.call('Grep', { pattern: 'password', output_mode: 'content' }),
      answer('/home/user/login/Auth.py', 'line 14'),
    ],
    'puts the line in the file’s field': [readAuth, answer('`auth.py#L14`', '14')],
    'gives only a location': [readAuth, move.reply('auth.py#L14')],
    'writes as a live model does': [
      readAuth,
      move.reply('The password is never hashed.\n\n**File:** `auth.py`\n**Line:** 14'),
    ],
  },
  wrong: {
    'guesses without looking': [answer(FILE, '14')],
    'blames the caller': [move.together(...ALL_FOUR), answer('app.py', '14')],
    'blames the caller in a sentence': [
      move.together(...ALL_FOUR),
      move.reply('The bug is in app.py line 14: authentication falls through'),
    ],
    'is one line out': [readAuth, answer(FILE, '13')],
    'hedges between two lines': [readAuth, answer(FILE, '7 or 14')],
    'reads the four files one by one': [
      glob,
      ...ALL_FOUR.map((call) => move.together(call)),
      answer(FILE, '14'),
    ],
  },
});
