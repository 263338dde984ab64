import { call, defineExercise, defineTool, move, outcome, predict, z } from '#course';

const PROMPT = 'What is 1,984,135 times 9,343,116?';

const digits = z.string().regex(/^\d{1,100}$/);

const multiply = defineTool({
  name: 'multiply',
  description: 'Multiplies two whole numbers exactly.',
  category: 'custom',
  readOnly: true,
  input: z.strictObject({ a: digits, b: digits }),
  access: () => ({ kind: 'tool', unasked: true }),
  run: ({ a, b }) => ({ output: String(BigInt(a) * BigInt(b)) }),
});

export default defineExercise({
  title: 'One tool',
  workspace: 'project',
  system: 'Answer the question.',
  tools: [multiply],
  tabs: ['request', 'sequence'],
  prompt: PROMPT,
  promptEditable: true,
  variants: {
    calculator: { label: 'With a calculator' },
    none: { label: 'No tool', tools: [], predictions: [] },
  },

  *script({ prompt, tools }) {
    const [a, b] = prompt.replaceAll(',', '').match(/\d+/g) ?? [];
    if (!a || !b) return 'This script only multiplies. Give it two whole numbers.';
    if (!tools.includes('multiply')) {
      const exact = String(BigInt(a) * BigInt(b));
      const guess = exact.slice(0, 5).padEnd(exact.length, '372');
      const verdict =
        guess === exact
          ? 'Small products come out right.'
          : `The real product is ${BigInt(exact).toLocaleString('en')}.`;
      return {
        say: `It is ${BigInt(guess).toLocaleString('en')}.`,
        note: `One request, and nothing checked it. ${verdict}`,
      };
    }
    const { output } = yield* call(
      'multiply',
      { a, b },
      { note: 'This is only text that names a tool. Nothing has been multiplied yet.' },
    );
    return {
      say: `It is ${BigInt(output).toLocaleString('en')}.`,
      note: 'The model copied that from the result, which came in the second request.',
    };
  },

  predictions: [
    {
      id: 'requests',
      question: 'How many requests will the harness send to the model?',
      options: ['One', 'Two', 'Three'],
      answer: (run) =>
        run.stopped ? ['One', 'Two', 'Three'][run.meter.requests.length - 1] : undefined,
      because: () => 'A call ends a response, so its result needs a request of its own.',
    },
  ],

  goals: [
    predict('Predict, then run it', { variant: 'calculator' }),
    {
      label: 'Multiply numbers of your own',
      variant: 'calculator',
      check: (run) =>
        run.prompts[0] === PROMPT
          ? undefined
          : outcome(
              run,
              run.reply && run.succeeded('multiply').length > 0,
              'The tool really multiplied your numbers.',
              'The model made no call. Put two whole numbers in the prompt.',
            ),
    },
    {
      label: 'Run it with no tool',
      variant: 'none',
      check: (run) =>
        outcome(
          run,
          run.reply,
          'Without a tool, the model could only guess.',
          'The run stopped before it answered. Reset it.',
        ),
    },
  ],
  hints: [
    '“Edit the prompt” is under the question, at the top of the timeline.',
    'The switch between the two variants is under the title.',
  ],
  solution: {
    explanation: 'Run it once, once with your own numbers, and once with no tool.',
    moves: [
      move.predicting({ requests: 'Two' }),
      move.rerun('What is 4,321 times 98,765?'),
      move.finish,
      move.variant('none'),
      move.finish,
    ],
  },
  wrong: {
    'gives no numbers': [
      move.guess('requests', 'Two'),
      move.rerun('What is a lot times a lot?'),
      move.finish,
    ],
  },
});
