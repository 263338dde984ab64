import { defineExercise, met, move, unmet, type Attempt, type Goal } from '#course';

const BUDGET = 120;

const saw = (run: Attempt, text: RegExp) =>
  run.calls.some(({ result }) => text.test(result?.output ?? ''));

const finding = (label: string, evidence: RegExp, answer: RegExp): Goal => ({
  label,
  check(run) {
    if (run.reply === undefined) return undefined;
    if (!saw(run, evidence))
      return unmet(`No result has shown this yet: ${label.toLowerCase()}. Take another turn.`);
    return answer.test(run.reply)
      ? met('')
      : unmet(`You found it, but left it out of your answer: ${label.toLowerCase()}.`);
  },
});

export default defineExercise({
  title: 'Two answers on a budget',
  workspace: 'shop',
  tools: ['Grep', 'Glob', 'Read'],
  tabs: ['request', 'sequence'],
  prompt: 'What is the value of MAX_BASKET_ITEMS, and which file defines cool_off?',

  goals: [
    finding('The basket’s limit', /MAX_BASKET_ITEMS = 64/, /\b64\b/),
    finding('The file with `cool_off`', /gate\.py/, /gate/),
    {
      label: `Results of at most ≈ ${BUDGET} tokens`,
      check({ meter: { context }, reply }) {
        if (context.results > BUDGET)
          return unmet(
            `Your results come to ≈ ${context.results} tokens, and the budget is ${BUDGET}. Go back, and ask for less.`,
          );
        return reply === undefined
          ? undefined
          : met(`You got both answers for ≈ ${context.results} tokens of results.`);
      },
    },
  ],
  hints: [
    'You need no Read at all.',
    'Set `output_mode` to `content` to see the line itself.',
    'The name is used in many files and defined in one. Search for `MAX_BASKET_ITEMS =`.',
  ],
  solution: {
    explanation:
      'Search for each definition rather than each use, and ask for the line only where you need its value.',
    moves: [
      move.together(
        { name: 'Grep', input: { pattern: 'MAX_BASKET_ITEMS =', output_mode: 'content' } },
        { name: 'Grep', input: { pattern: 'def cool_off' } },
      ),
      move.reply('It is 64, and cool_off is in shop/accounts/gate.py.'),
    ],
  },
  wrong: { 'lists every file first': [move.call('Glob', { pattern: '*.py' })] },
});
