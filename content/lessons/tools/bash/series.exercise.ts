import { defineExercise, move, predict, predictResult, tryCall } from '#course';

const COMMANDS = [
  'cd src && export STAGE=test',
  'pwd',
  'echo "[$STAGE]"',
  'STAGE=test bash ../show.sh',
  'STAGE=test && bash ../show.sh',
];

const SET_OR_NOT = ['`[test]`', '`[]`'];

const prints = (id: string, call: number, options: string[], because: string) =>
  predictResult({
    id,
    call,
    options,
    because,
    question: `What will \`${COMMANDS[call]}\` print?`,
    answer: ({ result }) => (result.failure ? 'Nothing' : `\`${result.output}\``),
  });

export default defineExercise({
  title: 'What carries over to the next call?',
  workspace: 'learnpath',
  files: {
    'show.sh': '# Prints the variable, if this program has been given it.\necho "[$STAGE]"\n',
  },
  settings: { permissions: { allow: ['Bash'] } },
  tools: ['Bash'],
  tabs: ['files', 'sequence'],
  openFile: 'show.sh',
  prompt: 'Go into src, set STAGE, and check on both.',

  *script() {
    let worked = 0;
    for (const command of COMMANDS) if ((yield* tryCall('Bash', { command })).ok) worked++;
    return `${worked} of my ${COMMANDS.length} commands ran, each in a shell of its own.`;
  },

  predictions: [
    prints(
      'directory',
      1,
      ['`/home/user/learnpath`', '`/home/user/learnpath/src`'],
      'Each call gets a new shell, but the harness starts it in the directory where the last one ended.',
    ),
    prints(
      'variable',
      2,
      SET_OR_NOT,
      'The variable belonged to the first call’s shell, and that shell has exited.',
    ),
    prints(
      'prefix',
      3,
      SET_OR_NOT,
      'An assignment directly in front of a command is handed to that one program.',
    ),
    prints(
      'chain',
      4,
      SET_OR_NOT,
      'With `&&`, the assignment is a command of its own. It sets a variable in the shell, and without `export` the shell does not pass that on to the script.',
    ),
  ],
  goals: [predict('Predict what four commands print, and get three right', { right: 3 })],
  hints: [
    'Each call is a new shell, started in the directory where the last one ended.',
    'A program sees a variable only if it is exported or written directly in front of it.',
  ],
  solution: {
    explanation:
      'The directory carries over to the next call, and the variable does not. In the last two calls, the script gets the variable only when the assignment is directly in front of it.',
    moves: [
      move.predicting({
        directory: '`/home/user/learnpath/src`',
        variable: '`[]`',
        prefix: '`[test]`',
        chain: '`[]`',
      }),
    ],
  },
  wrong: {
    'expects a terminal': [
      move.predicting({
        directory: '`/home/user/learnpath/src`',
        variable: '`[test]`',
        prefix: '`[test]`',
        chain: '`[test]`',
      }),
    ],
  },
});
