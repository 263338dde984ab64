import { z } from 'zod';
import { defineTool } from '../agent/tool.ts';

const todo = z.strictObject({
  content: z.string().min(1).describe('The task, as an order'),
  status: z.enum(['pending', 'in_progress', 'completed']),
  activeForm: z.string().optional().describe('What to show while it is in progress'),
});

export const todoWrite = defineTool({
  name: 'TodoWrite',
  description:
    'Replaces the to-do list that the user sees. Send the whole list each time, with one task in progress.',
  status: 'Off by default.',
  category: 'agent',
  readOnly: false,
  input: z.strictObject({ todos: z.array(todo).describe('Every task, in order') }),
  access: () => ({ kind: 'tool', unasked: true }),

  // The list is simply the input of the latest call, so there is nothing to save.
  run({ todos }) {
    const summary = `${todos.filter(({ status }) => status === 'completed').length} of ${todos.length} done`;
    return { output: `The list is updated: ${summary}.`, summary };
  },
});
