import { z } from 'zod';
import { defineTool } from '../agent/tool.ts';
import { booleanField } from './shared/fields.ts';

export const agent = defineTool({
  name: 'Agent',
  description:
    'Hands a task to a subagent, which starts with an empty context and works by itself. You ' +
    'get only its final answer, so use it for searches whose details you do not need.',
  status: 'Once named Task, which still works.',
  category: 'agent',
  readOnly: false,
  input: z.strictObject({
    description: z.string().describe('The task, in a few words'),
    prompt: z
      .string()
      .min(1)
      .describe('All that it needs to know: it cannot see this conversation'),
    subagent_type: z
      .enum(['general-purpose', 'Explore', 'Plan'])
      .optional()
      .describe('Explore and Plan get only read-only tools'),
    model: z
      .string()
      .optional()
      .describe("Rules can match on it. Here every subagent uses its parent's model"),
    run_in_background: booleanField()
      .optional()
      .describe('Return at once. It cannot ask for permission'),
    isolation: z.enum(['worktree']).optional().describe('Let it work on a copy of the repository'),
  }),
  shorthand: (subagent_type) => ({ subagent_type }),
  access: ({ subagent_type = 'general-purpose' }) => ({ kind: 'agent', type: subagent_type }),

  run: (
    {
      description,
      prompt,
      subagent_type = 'general-purpose',
      run_in_background = false,
      isolation,
    },
    context,
  ) =>
    context.runSubagent({
      description,
      prompt,
      readOnly: subagent_type !== 'general-purpose',
      background: run_in_background,
      isolated: isolation === 'worktree',
    }),
});
