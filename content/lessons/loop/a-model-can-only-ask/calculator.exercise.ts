import {
  call,
  cannotFollow,
  defineExercise,
  defineTool,
  field,
  met,
  move,
  predict,
  unmet,
  z,
  type Attempt,
  type Narration,
} from '#course';
import { factorsIn } from './product.ts';

const QUESTION = 'What is 1,984,135 times 9,343,116?';
const COUNTS = ['One', 'Two', 'Three'];
const ASK_FOR_A_PRODUCT =
  'Press “Edit the message”, and ask for the product of two whole numbers, such as “What is 12 times 30?”';

const wholeNumber = z.string().regex(/^-?\d{1,100}$/);

const multiply = defineTool({
  name: 'multiply',
  description: 'Multiplies two whole numbers exactly.',
  category: 'custom',
  readOnly: true,
  input: z.strictObject({ a: wholeNumber, b: wholeNumber }),
  access: () => ({ kind: 'tool', unasked: true }),
  run: ({ a, b }) => ({ output: String(BigInt(a) * BigInt(b)) }),
});

const withCommas = (digits = '') => BigInt(digits).toLocaleString('en');

/** Imitates a model without a calculator, which tends to get only the first digits right. */
function estimate(a: string, b: string): Narration {
  const exact = String(BigInt(a) * BigInt(b));
  const guess = exact.replace(/(?<=^-?\d{5})\d+/, (rest) => ''.padEnd(rest.length, '372'));
  const verdict =
    guess === exact
      ? 'It is right this time, as a model usually is with a small product.'
      : `The real product is ${withCommas(exact)}. This script imitates a common mistake, in which only the first digits are right.`;
  return {
    say: `It is ${withCommas(guess)}.`,
    note: `With no tool to ask for, the model answered in its first response, and nothing checked the answer. ${verdict}`,
  };
}

const isTheFirstProduct = (...numbers: string[]) =>
  Object.values(factorsIn(QUESTION) ?? {}).every((number) => numbers.includes(number));

const scriptDeclined = ({ driver, prompts: [message = ''] }: Attempt) =>
  driver === 'scripted' && !factorsIn(message);

const asking = (message: string) => [
  move.variant('none'),
  move.finish,
  move.variant('calculator'),
  move.predicting({ requests: 'Two' }),
  move.rerun(message),
  move.finish,
];

export default defineExercise({
  title: 'Give the model a calculator',
  workspace: 'project',
  system: 'Answer the question.',
  tools: [multiply],
  tabs: ['request', 'sequence'],
  prompt: QUESTION,
  promptEditable: true,
  variants: {
    calculator: { label: 'With a calculator' },
    none: { label: 'No tool', tools: [], predictions: [] },
  },

  *script({ prompt, tools }) {
    const factors = factorsIn(prompt);
    if (!factors) return `${cannotFollow(prompt)} All that I can do is multiply two whole numbers.`;
    if (!tools.includes('multiply')) return estimate(factors.a, factors.b);
    const { output } = yield* call('multiply', factors, {
      note: 'This response only asks for the tool. Nothing is multiplied until the harness runs the call.',
    });
    return {
      say: `It is ${withCommas(output)}.`,
      note: 'The model copied that number from the tool’s result, which the harness sent to it in the second request.',
    };
  },

  predictions: [
    {
      id: 'requests',
      question: 'How many requests will the harness send to the model before you get your answer?',
      options: COUNTS,
      // The guess was about a product, so it is not held against a message that asks for something else.
      when: (run) => !scriptDeclined(run),
      answer: (run) =>
        run.reply && !scriptDeclined(run) ? COUNTS[run.meter.requests.length - 1] : undefined,
      because: (run) =>
        run.calls.length > 0
          ? 'The model answers the first request by asking for the tool. The harness then needs a second request to give it the result.'
          : 'The model made no call this time, so there was no result to send in a second request.',
    },
  ],

  goals: [
    predict('Predict the number of requests, then run it', { variant: 'calculator' }),
    {
      label: 'Edit the message to multiply two other whole numbers',
      variant: 'calculator',
      check(run) {
        if (!run.stopped) return undefined;
        const product = run.succeeded('multiply').at(-1);
        const [a, b] = [field(product, 'a'), field(product, 'b')];
        if (product && !isTheFirstProduct(a, b)) {
          const result = withCommas(product.result?.output);
          return met(`The tool worked out ${withCommas(a)} × ${withCommas(b)} = ${result}.`);
        }
        if (run.prompts.at(-1) === QUESTION) return undefined;
        if (product) return unmet('Those are the same two numbers as before. Try two others.');
        return scriptDeclined(run)
          ? unmet(
              `The script could not follow your message, so it made no call. ${ASK_FOR_A_PRODUCT}`,
            )
          : unmet('The turn ended before the tool had multiplied anything. Run it again.');
      },
    },
    {
      label: 'Switch to “No tool”, and run it again',
      variant: 'none',
      check(run) {
        if (!run.stopped) return undefined;
        if (!run.reply) return unmet('The turn ended before the model answered. Press Reset.');
        return scriptDeclined(run)
          ? unmet(`The script could not follow your message. ${ASK_FOR_A_PRODUCT}`)
          : met('Without a tool, the model had to come up with the answer by itself.');
      },
    },
  ],
  hints: [
    'To use your own numbers, press “Edit the message”, under the question at the top of the timeline.',
    'To take the calculator away, choose “No tool”, under the exercise’s title.',
  ],
  solution: {
    explanation:
      'Run it once as it is, and count two requests. Then edit the message to use other numbers, and run it again. Last, run it with no tool.',
    moves: [
      move.predicting({ requests: 'Two' }),
      move.rerun('What is 4,321 times 98,765?'),
      move.finish,
      move.variant('none'),
      move.finish,
    ],
  },
  right: {
    'uses a negative number': asking('What is -3 times 7?'),
    'uses a symbol': asking('1,000×−25 = ?'),
    'uses an asterisk': asking('6*7'),
    'gives an order': asking('Please multiply 12 by 30.'),
  },
  wrong: {
    'asks for a sum': asking('12 plus 30'),
    'gives three numbers': asking('What is 2 times 3 times 4?'),
    'gives a fraction': asking('What is 1.5 x 4?'),
    'gives no numbers': asking('What is a lot times a lot?'),
    'only rewords the question': asking('9343116 x 1984135'),
  },
});
