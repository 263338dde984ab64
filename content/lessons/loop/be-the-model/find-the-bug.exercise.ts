import { counted, defineExercise, met, move, unmet, type Attempt } from '#course';

const PAR = 4;
const FAULT = 'password == user["password_hash"]';

const lineOf = (run: Attempt) =>
  (run.fileAtStart('auth.py') ?? '').split('\n').findIndex((line) => line.includes(FAULT)) + 1;
const sawIt = (run: Attempt) => run.calls.some(({ result }) => result?.output.includes(FAULT));
const namedIt = (run: Attempt) =>
  /auth/i.test(run.reply ?? '') && new RegExp(`\\b${lineOf(run)}\\b`).test(run.reply ?? '');

export default defineExercise({
  title: 'Find the bug',
  workspace: 'login',
  tools: ['Glob', 'Grep', 'Read'],
  tabs: ['request', 'sequence'],
  prompt: 'People can register, but nobody can log in. Which file and line is at fault?',

  goals: [
    {
      label: 'Name the file and the line',
      check(run) {
        if (run.reply === undefined) return undefined;
        if (!sawIt(run))
          return unmet(
            'You answered, but no result has shown you the faulty line. Take another turn, and read the code that logs people in.',
          );
        return namedIt(run)
          ? met('That line compares the password itself with its hash.')
          : unmet(
              'The faulty line was in one of your results, but your answer does not give its file and number. Take another turn.',
            );
      },
    },
    {
      label: `Use at most ${PAR} calls`,
      check(run) {
        const used = counted(run.calls.length, 'call');
        if (run.calls.length > PAR)
          return unmet(
            `You have used ${used}, and par is ${PAR}. Reset, and search before you read.`,
          );
        return sawIt(run) && namedIt(run) ? met(`You used ${used}.`) : undefined;
      },
    },
  ],
  hints: [
    'Start with Glob and the pattern `*`, or Grep for `login`.',
    'Read `auth.py`. Compare what `register` stores with what `login` checks.',
    'Your answer needs the file’s name and the line’s number.',
  ],
  solution: {
    explanation: 'One search finds where logging in is defined, and one Read shows the fault.',
    moves: [
      move.call('Grep', { pattern: 'def login' }),
      move.call('Read', { file_path: 'auth.py' }),
      move.reply('auth.py, line 14, compares the plain password with the hash.'),
    ],
  },
  wrong: {
    'guesses without looking': [move.reply('auth.py line 14')],
    'reads everything': [
      move.call('Glob', { pattern: '*' }),
      ...['app', 'users', 'hashing', 'auth'].map((name) =>
        move.call('Read', { file_path: `${name}.py` }),
      ),
      move.reply('auth.py:14'),
    ],
  },
});
