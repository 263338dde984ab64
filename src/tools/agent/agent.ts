import { z } from 'zod';
import { withFooter } from '../../agent/result.ts';
import { defineTool } from '../../agent/tool.ts';
import { booleanField } from '../shared/fields.ts';
import { DEFAULT_TYPE, findAgentType } from './agent-types.ts';
import { findCustomAgents } from './custom-agents.ts';

export const agent = defineTool({
  name: 'Agent',
  description:
    'Hands a task to a subagent, which starts with an empty context and works by itself. You ' +
    'get only its final answer, so use it for searches whose details you do not need.',
  status:
    'Once named Task, which still works. Custom subagents in `.claude/agents` follow the ' +
    'documentation, and were not recorded.',
  category: 'agent',
  readOnly: false,
  input: z.strictObject({
    description: z.string().describe('The task, in a few words'),
    prompt: z
      .string()
      .min(1)
      .describe('All that it needs to know: it cannot see this conversation'),
    subagent_type: z
      .string()
      .optional()
      .describe(`${DEFAULT_TYPE} unless set. Explore and Plan get only read-only tools`),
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
  access: ({ subagent_type = DEFAULT_TYPE }) => ({ kind: 'agent', type: subagent_type }),

  /** The model chooses a custom subagent by its description, so each one is listed here. */
  async describe({ workspace }) {
    const { byName } = await findCustomAgents(workspace);
    if (byName.size === 0) return '';
    const lines = [...byName.values()].map(({ name, description }) => `- ${name}: ${description}`);
    return ['These are also values of subagent_type:', ...lines].join('\n');
  },

  validate: ({ subagent_type = DEFAULT_TYPE }, { workspace }) =>
    findAgentType(subagent_type, workspace),

  async run(input, { workspace, runSubagent }) {
    const { description, prompt, subagent_type = DEFAULT_TYPE } = input;
    const { system, mayUse, notModelled = [] } = await findAgentType(subagent_type, workspace);
    const result = await runSubagent({
      description,
      prompt,
      system,
      mayUse,
      background: input.run_in_background ?? false,
      isolated: input.isolation === 'worktree',
    });
    if (notModelled.length === 0) return result;
    return withFooter(result, `[Not modelled for ${subagent_type}: ${notModelled.join(', ')}]`);
  },
});
