import { z } from 'zod';
import { ToolFailure } from '../agent/result.ts';
import { defineTool } from '../agent/tool.ts';

const question = z.strictObject({
  question: z.string().min(1),
  header: z.string().optional().describe('A label of a word or two'),
  options: z
    .array(z.strictObject({ label: z.string().min(1), description: z.string().optional() }))
    .min(2)
    .max(4),
  multiSelect: z.boolean().optional(),
});

export type Question = z.infer<typeof question>;

export const askUserQuestion = defineTool({
  name: 'AskUserQuestion',
  description:
    'Asks the user to choose, when you cannot go on without knowing. They can always write an answer of their own.',
  category: 'agent',
  readOnly: false,
  input: z.strictObject({
    questions: z.array(question).min(1).max(4).describe('One to four questions'),
  }),
  access: () => ({ kind: 'tool', unasked: true }),

  async run({ questions }, { askUser, mode }) {
    if (mode === 'dontAsk')
      throw new ToolFailure('denied', 'In dontAsk mode, nobody is there to answer.');
    const replies = await askUser();
    const lines = questions.map(
      ({ question }, index) => `${question} → ${replies[index] || '(no answer)'}`,
    );
    return { header: 'The user answered:', output: lines.join('\n'), summary: 'answered' };
  },
});
