import { z } from 'zod';
import { ToolFailure } from '../../agent/result.ts';
import { defineTool } from '../../agent/tool.ts';
import { counted } from '../../text/counted.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { withArguments } from './arguments.ts';
import { findSkills, type Skill } from './find-skills.ts';

export const skill = defineTool({
  name: 'Skill',
  description: "Loads a skill's instructions into the conversation, for you to follow.",
  status:
    'Precedence, arguments and `disable-model-invocation` follow the documentation, and were not ' +
    'recorded. Front matter such as `allowed-tools` and `context` is not modelled.',
  category: 'agent',
  readOnly: false,
  input: z.strictObject({
    skill: z.string().describe('The name of the skill'),
    args: z.string().optional().describe('Takes the place of $ARGUMENTS in it'),
  }),
  shorthand: (skill) => ({ skill }),
  access: () => ({ kind: 'tool', unasked: false }),

  /** Only each skill's name and description are sent with every request. The rest loads on use. */
  async describe({ workspace }) {
    const lines = offeredToModel(await findSkills(workspace)).map(
      ([name, { description, error }]) =>
        `- ${name}: ${error ? '(its front matter is broken)' : description}`,
    );
    return lines.join('\n') || 'There are no skills here.';
  },

  validate: ({ skill }, { workspace }) => loadSkill(skill, workspace),

  async run({ skill, args = '' }, { workspace }) {
    const { path, body } = await loadSkill(skill, workspace);
    const output = withArguments(body, args);
    return { header: `From ${path}:`, output, summary: counted(output.split('\n').length, 'line') };
  },
});

function offeredToModel(skills: Map<string, Skill>): [name: string, skill: Skill][] {
  return [...skills].filter(([, { userOnly }]) => !userOnly);
}

async function loadSkill(name: string, workspace: Workspace): Promise<Skill> {
  const skills = await findSkills(workspace);
  const found = skills.get(name.replace(/^\//, ''));
  if (!found) {
    const names = offeredToModel(skills).map(([offered]) => offered);
    const known = names.join(', ') || 'none';
    throw new ToolFailure('not-found', `There is no skill ${name}. The skills are: ${known}.`);
  }
  if (found.error) throw new ToolFailure('other', `${found.path} cannot load: ${found.error}`);
  if (found.userOnly) {
    const message = `Only the user can start ${name}, because it has disable-model-invocation.`;
    throw new ToolFailure('other', message);
  }
  return found;
}
