import { defineExercise, met, move, unmet } from '#course';

export default defineExercise({
  title: 'Match across lines',
  workspace: 'shop',
  tools: ['Grep', 'Read'],
  tabs: ['files', 'request'],
  openFile: 'shop/pricing/tax.py',
  prompt: 'With one Grep, show me the function gross, from its def to its return and no further.',

  goals: [
    {
      label: 'One match from `def gross` to its `return`',
      check(run) {
        const greps = run.succeeded('Grep').map(({ input, result }) => ({
          multiline: Object(input).multiline,
          text: result?.output ?? '',
        }));
        const whole = greps.filter(({ text }) => /def gross.*return/s.test(text));
        if (whole.some(({ multiline, text }) => multiline && text.match(/def /g)?.length === 1))
          return met('The lazy match stopped at the first `return`.');
        if (whole.at(-1)?.multiline)
          return unmet('Your match ran on into the next function. Make it lazy, with `.*?`.');
        if (whole.length > 0)
          return unmet(
            'Context lines work only if you know how long the function is. Use `multiline`.',
          );
        return greps.length > 0
          ? unmet(
              'That result does not hold both lines. You need `multiline`, and `content` as the output mode.',
            )
          : undefined;
      },
    },
  ],
  hints: [
    'Set `multiline` to true and `output_mode` to `content`.',
    'Try the pattern `def gross.*?return`.',
  ],
  solution: {
    explanation: 'With `multiline`, a dot crosses lines, and `.*?` stops as early as it can.',
    moves: [
      move.call('Grep', { pattern: 'def gross.*?return', multiline: true, output_mode: 'content' }),
    ],
  },
  wrong: {
    'forgets multiline': [
      move.call('Grep', { pattern: 'def gross.*?return', output_mode: 'content' }),
    ],
    'is greedy': [
      move.call('Grep', { pattern: 'def gross.*return', multiline: true, output_mode: 'content' }),
    ],
  },
});
