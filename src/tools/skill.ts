import { z } from 'zod';
import { ToolFailure } from '../agent/result.ts';
import { defineTool } from '../agent/tool.ts';
import { counted } from '../text/counted.ts';
import { toText } from '../text/to-text.ts';
import { resolvePath } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { withLf } from './shared/text-file.ts';

const FOLDERS = ['~/.claude/skills', '.claude/skills'];

/** Maps each skill's name, which is the name of its folder, to its file. */
function skillFiles({ files, root }: Workspace): Map<string, string> {
  const listing = (path: string) =>
    files.stat(path)?.kind === 'directory' ? files.list(path) : [];
  const found = new Map<string, string>();
  for (const folder of FOLDERS.map((path) => resolvePath(root, path))) {
    for (const name of listing(folder)) {
      const file = listing(`${folder}/${name}`).find((file) => file.toLowerCase() === 'skill.md');
      if (file) found.set(name, `${folder}/${name}/${file}`);
    }
  }
  return found;
}

async function readSkill(path: string, { files }: Workspace) {
  const [, head = '', body = ''] =
    /^(?:---\n(.*?)\n---(?:\n|$))?(.*)$/s.exec(withLf(files.readText(path)).trim()) ?? [];
  const { parse } = await import('yaml');
  try {
    return { description: toText(Object(parse(head)).description ?? ''), body: body.trim() };
  } catch (error) {
    throw new ToolFailure(
      'other',
      `The front matter of ${path} is not valid YAML: ${(error as Error).message}`,
    );
  }
}

export const skill = defineTool({
  name: 'Skill',
  description: "Loads a skill's instructions into the conversation, for you to follow.",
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
    const lines = [...skillFiles(workspace)].map(([name, path]) =>
      readSkill(path, workspace).then(
        ({ description }) => `- ${name}: ${description}`,
        () => `- ${name}: (its front matter is broken)`,
      ),
    );
    return (await Promise.all(lines)).join('\n') || 'There are no skills here.';
  },

  validate: ({ skill }, { workspace }) => void fileOf(skill, workspace),

  async run({ skill, args = '' }, { workspace }) {
    const path = fileOf(skill, workspace);
    const output = (await readSkill(path, workspace)).body.replaceAll('$ARGUMENTS', () => args);
    return { header: `From ${path}:`, output, summary: counted(output.split('\n').length, 'line') };
  },
});

function fileOf(name: string, workspace: Workspace): string {
  const files = skillFiles(workspace);
  const path = files.get(name.replace(/^\//, ''));
  if (path) return path;
  throw new ToolFailure(
    'not-found',
    `There is no skill ${name}. The skills are: ${[...files.keys()].join(', ') || 'none'}.`,
  );
}
