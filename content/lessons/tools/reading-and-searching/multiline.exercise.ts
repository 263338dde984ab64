import { counted, defineExercise, linesOf, met, move, unmet, type Call } from '#course';
import source from '../../../workspaces/shop/shop/pricing/tax.py?raw';

const FILE = 'shop/pricing/tax.py';
const LENGTH = 5;
const EXTRA_LINES = 10;

/** The same function with more lines, which a search that counts on its length will miss. */
const LONGER = {
  [FILE]: source.replace('    rate =', `${'    log(net_pence)\n'.repeat(EXTRA_LINES)}    rate =`),
};

/** The lines of code in a result, without the file's name, the line numbers or any blank lines. */
const codeIn = ({ result }: Call) =>
  linesOf(result ?? { output: '' })
    .map((line) => line.replace(/^(\S+\.py[:-])?(\d+[:-])?/, '').trim())
    .filter(Boolean);

function showsOnlyTheFunction(call: Call, length: number): boolean {
  const code = codeIn(call);
  return (
    code.length === length && /^def gross/.test(code[0] ?? '') && /^return/.test(code.at(-1) ?? '')
  );
}

function whatIsWrongWith(call: Call): string {
  const { multiline, output_mode } = Object(call.input);
  const code = codeIn(call);
  const start = code.findIndex((line) => line.startsWith('def gross'));
  const end = code.findIndex((line, index) => index > start && line.startsWith('return'));
  if (code.length === 0) {
    const advice = multiline
      ? ''
      : ' A pattern can match across lines only if `multiline` is true.';
    return `That search matched nothing.${advice}`;
  }
  if (output_mode !== 'content')
    return 'That result names files, and shows none of their lines. To see the lines, set `output_mode` to `content`.';
  if (start === -1 || end === -1)
    return 'That result does not have both the `def gross` line and its `return` line.';
  if (end - start + 1 < LENGTH)
    return 'That result leaves out some of the lines between `def` and `return`.';
  const advice = multiline
    ? ' In a pattern, `.*` matches as much as it can, and `.*?` as little.'
    : '';
  return `That result has the function, but also ${counted(code.length - LENGTH, 'line')} of other code.${advice}`;
}

const grep = (pattern: string, options: object = {}) =>
  move.call('Grep', { pattern, multiline: true, output_mode: 'content', ...options });

export default defineExercise({
  title: 'Match across lines',
  workspace: 'shop',
  tools: ['Grep', 'Read'],
  tabs: ['files', 'request'],
  openFile: FILE,
  prompt:
    'With one Grep, show me the function gross, from its def to its return and no further. The search must still work if the function gets longer.',

  goals: [
    {
      label: 'Show just the function `gross`, with a Grep that would still work if it grew',
      async check(run) {
        const greps = run.succeeded('Grep');
        const last = greps.at(-1);
        if (!last) return run.stopped ? unmet('You answered, but no Grep has run.') : undefined;
        if (!greps.some((call) => showsOnlyTheFunction(call, LENGTH)))
          return unmet(whatIsWrongWith(last));
        const onLonger = (await run.replayWith(LONGER)).succeeded('Grep');
        const fitsBoth = greps.some((call, index) => {
          const replayed = onLonger[index];
          return (
            replayed &&
            showsOnlyTheFunction(call, LENGTH) &&
            showsOnlyTheFunction(replayed, LENGTH + EXTRA_LINES)
          );
        });
        return fitsBoth
          ? met('Your search shows just the function, and it still did when tried on a longer one.')
          : unmet(
              'That shows the function as it is now. But when the same call was tried on a longer version, it did not show all of it. Use `multiline`, with a pattern that runs from `def gross` to `return`.',
            );
      },
    },
  ],
  hints: [
    'Set `multiline` to true, so that a dot can match the end of a line. Set `output_mode` to `content`, so that you see the lines.',
    'Try the pattern `def gross.*?return`. The question mark makes the match end at the first `return`.',
  ],
  solution: {
    explanation:
      'With `multiline`, a dot also matches the end of a line. `.*?` matches as little as it can, so the match ends at the first `return`.',
    moves: [grep('def gross.*?return')],
  },
  right: {
    'ends at the blank line': [grep('def gross.*?\\n\\n', { path: FILE })],
    'takes the indented lines': [grep('^def gross[^\\n]*(\\n +[^\\n]+)+', { '-n': false })],
    'looks first, and prints only the match': [
      move.call('Grep', { pattern: 'gross' }),
      grep('def gross[\\s\\S]+?return', { '-o': true }),
      move.reply('There it is.'),
    ],
  },
  wrong: {
    'forgets multiline': [grep('def gross.*?return', { multiline: false })],
    'forgets the output mode': [
      move.call('Grep', { pattern: 'def gross.*?return', multiline: true }),
    ],
    'is greedy': [grep('def gross.*return')],
    'counts the lines': [grep('def gross', { '-A': 4 })],
    'counts the lines twice over': [grep('def gross', { '-A': 4 }), grep('def gross', { '-A': 6 })],
    'matches only the two ends': [grep('def gross|return net_pence', { path: FILE })],
  },
});
