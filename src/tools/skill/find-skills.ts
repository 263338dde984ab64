import { toText } from '../../text/to-text.ts';
import type { Files } from '../../workspace/files.ts';
import { resolvePath } from '../../workspace/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { readMarkdownFile } from '../shared/front-matter.ts';

/** Of two skills with one name, the later wins. So a personal skill hides the project's. */
const FOLDERS = ['.claude/skills', '~/.claude/skills'];

export interface Skill {
  path: string;
  description: string;
  body: string;
  /** Set by `disable-model-invocation`. The model is not told of such a skill, and cannot load it. */
  userOnly: boolean;
  /** What is wrong with its front matter, as a lower-case phrase. */
  error?: string;
}

/** Maps each skill's name, which is the name of its folder, to the skill. */
export async function findSkills({ files, root }: Workspace): Promise<Map<string, Skill>> {
  const skills = new Map<string, Skill>();
  for (const folder of FOLDERS.map((path) => resolvePath(root, path))) {
    for (const name of namesIn(files, folder)) {
      const path = skillFileIn(files, `${folder}/${name}`);
      if (path) skills.set(name, await readSkill(files, path));
    }
  }
  return skills;
}

function namesIn(files: Files, folder: string): string[] {
  return files.stat(folder)?.kind === 'directory' ? files.list(folder) : [];
}

function skillFileIn(files: Files, folder: string): string | undefined {
  return namesIn(files, folder)
    .filter((name) => name.toLowerCase() === 'skill.md')
    .map((name) => `${folder}/${name}`)
    .find((path) => files.stat(path)?.kind === 'file');
}

async function readSkill(files: Files, path: string): Promise<Skill> {
  const { fields, body, error } = await readMarkdownFile(files, path);
  const description = toText(fields.description ?? '').trim();
  const userOnly = toText(fields['disable-model-invocation']) === 'true';
  return { path, description, body, userOnly, error };
}
