import {
  defineExercise,
  field,
  labelledValue,
  met,
  move,
  namesFile,
  readLocation,
  readNumber,
  soFar,
  unmet,
  type Attempt,
  type Grade,
} from '#course';

const BUDGET = 120;
const LIMIT = 64;
const FILE = 'shop/accounts/gate.py';
const CARRY_ON = 'Press “Carry on as the model”';

const outputsOf = (run: Attempt) =>
  run.succeeded('Grep', 'Glob', 'Read').map(({ result }) => result?.output ?? '');

const sawLimit = (run: Attempt) => outputsOf(run).some((output) => output.includes(`${LIMIT}`));

/** A result that is about one file does not repeat its name, so the call's own path counts too. */
const sawFile = (run: Attempt) =>
  run.succeeded('Grep', 'Read').some((call) => {
    const output = call.result?.output ?? '';
    const path = field(call, 'path') || field(call, 'file_path');
    return output.includes(FILE) || (path.endsWith(FILE) && output.includes('cool_off'));
  });

function gradeLimit(run: Attempt): Grade | undefined {
  if (run.reply === undefined) return undefined;
  if (!sawLimit(run))
    return unmet(
      `None of your results shows the value of \`MAX_BASKET_ITEMS\`. ${CARRY_ON}, and search for it.`,
    );
  const given = readNumber(labelledValue(run.reply, 'Limit'));
  if (given === undefined)
    return unmet(`The limit must be one number. ${CARRY_ON}, and answer again.`);
  return given === LIMIT
    ? met(`The limit is ${LIMIT}.`)
    : unmet(
        `The limit is not ${given}, but one of your results shows it. ${CARRY_ON}, and answer again.`,
      );
}

function gradeFile(run: Attempt): Grade | undefined {
  if (run.reply === undefined) return undefined;
  if (!sawFile(run))
    return unmet(
      `None of your results shows which file defines \`cool_off\`. ${CARRY_ON}, and search for it.`,
    );
  const { path } = readLocation(labelledValue(run.reply, 'File'));
  if (!path) return unmet(`Your answer names no file. ${CARRY_ON}, and answer again.`);
  return namesFile(path, `${run.root}/${FILE}`)
    ? met(`\`cool_off\` is defined in \`${FILE}\`.`)
    : unmet(`\`cool_off\` is not defined in \`${path}\`. ${CARRY_ON}, and give the file’s path.`);
}

const lines = (pattern: string) => ({ name: 'Grep', input: { pattern, output_mode: 'content' } });
const searchForBoth = move.together(lines('MAX_BASKET_ITEMS ='), {
  name: 'Grep',
  input: { pattern: 'def cool_off' },
});
const answer = (Limit: string, File: string) => move.fillIn({ Limit, File });

export default defineExercise({
  title: 'Find two facts on a budget',
  workspace: 'shop',
  tools: ['Grep', 'Glob', 'Read'],
  tabs: ['request', 'sequence'],
  prompt:
    'What is the limit MAX_BASKET_ITEMS set to, and which file defines cool_off? Answer in two lines: “Limit: …” and “File: …”.',
  answerFields: [
    { label: 'Limit', kind: 'number' },
    { label: 'File', kind: 'text' },
  ],

  goals: [
    { label: 'Find the value of `MAX_BASKET_ITEMS`', check: gradeLimit },
    { label: 'Find the file that defines `cool_off`', check: gradeFile },
    {
      label: `Keep all your calls’ results within ≈ ${BUDGET} tokens`,
      check(run) {
        const { results } = run.meter.context;
        if (results > BUDGET)
          return unmet(
            `Your results add up to ≈ ${results} tokens, and the budget is ${BUDGET}. A result stays in the context once it has arrived, so press Back and make a call that returns less.`,
          );
        if (gradeLimit(run)?.met && gradeFile(run)?.met)
          return met(`Finding both took ≈ ${results} tokens of results.`);
        const advice = 'When you have both facts, choose “Final answer” from the menu of tools.';
        return results > 0 && !run.stopped
          ? soFar(`Your results so far add up to ≈ ${results} of the ${BUDGET} tokens. ${advice}`)
          : undefined;
      },
    },
  ],
  hints: [
    'Grep can answer both questions, so you do not need to list the files or read any of them.',
    'Grep returns only the names of files unless you ask for more. To see the matching line, set `output_mode` to `content`.',
    'A name can be used on many lines, but it is defined on one. Search for `MAX_BASKET_ITEMS =` and for `def cool_off`.',
  ],
  solution: {
    explanation:
      'Search for each definition, and not for every use of the name. Ask for the matching line only where you need the value that is on it.',
    moves: [searchForBoth, answer('64', FILE)],
  },
  right: {
    'makes one search for both': [
      move.together(lines('ITEMS =|def cool_off')),
      answer('MAX_BASKET_ITEMS = 64', `./${FILE}:6`),
    ],
    'searches for the bare names': [
      move.together(lines('MAX_BASKET_ITEMS')),
      move.call('Grep', { pattern: 'cool_off' }),
      answer('64 items', '`Gate.py`'),
    ],
    'finds the file and reads it': [
      move.call('Grep', { pattern: 'MAX_BASKET_ITEMS|cool_off' }),
      move.call('Read', { file_path: 'shop/config/limits.py' }),
      move.call('Grep', { pattern: 'def cool_off' }),
      answer('64', `/home/user/shop/${FILE}`),
    ],
  },
  wrong: {
    'lists every file first': [move.call('Glob', { pattern: '*.py' })],
    'answers only half': [searchForBoth, move.reply('64, and I need to investigate the other')],
    'leaves the file open': [searchForBoth, answer('64', 'I need to investigate')],
    'gives the line’s number as the limit': [searchForBoth, answer('6', FILE)],
    'names the limit’s file': [searchForBoth, answer('64', 'shop/config/limits.py')],
    'guesses the limit': [move.call('Grep', { pattern: 'cool_off' }), answer('64', FILE)],
  },
});
