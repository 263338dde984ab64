import { z } from 'zod';
import { ToolFailure } from '../agent/result.ts';
import { defineTool } from '../agent/tool.ts';

export const exitPlanMode = defineTool({
  name: 'ExitPlanMode',
  description:
    'In plan mode, shows the user your plan. If they approve it, you may start to make changes.',
  category: 'agent',
  readOnly: false,
  input: z.strictObject({ plan: z.string().min(1).describe('What you will do, step by step') }),
  access: () => ({ kind: 'plan' }),

  validate(_, { mode }) {
    if (mode !== 'plan')
      throw new ToolFailure('other', 'You are not in plan mode. Go on with the work.');
  },

  run(_, { state: { permissions } }) {
    // "Yes, and accept edits" has already chosen the next mode.
    if (permissions.mode !== 'acceptEdits') permissions.mode = 'default';
    return {
      output: `The plan is approved, and the mode is now ${permissions.mode}.`,
      summary: `now ${permissions.mode}`,
    };
  },
});
