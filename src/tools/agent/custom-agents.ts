// A custom subagent is a Markdown file. Its front matter names it and chooses its tools, and its
// body is its system prompt. The name of the file plays no part.
import { z } from 'zod';
import type { Files } from '../../workspace/files.ts';
import { resolvePath } from '../../workspace/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { readMarkdownFile } from '../shared/front-matter.ts';
import { toolList } from './tool-list.ts';

/** Of two subagents with one name, the later wins. So the project's hides a personal one. */
const FOLDERS = ['~/.claude/agents', '.claude/agents'];
/** In Claude Code, these fields change what a subagent may do or where it does it. */
const NOT_MODELLED = [
  'permissionMode',
  'hooks',
  'mcpServers',
  'skills',
  'maxTurns',
  'isolation',
  'background',
];

const frontMatter = z.object({
  // A colon is kept for the subagents of plugins, as in `my-plugin:reviewer`.
  name: z
    .string()
    .max(256)
    .regex(/^[^-:][^:]*$/),
  description: z.string().trim().min(1),
  tools: toolList,
  disallowedTools: toolList,
});

export interface CustomAgent extends z.infer<typeof frontMatter> {
  system: string;
  /** The fields that it sets, and that the sandbox ignores. */
  notModelled: string[];
}

export interface CustomAgents {
  byName: Map<string, CustomAgent>;
  /** One sentence for each file that defines no subagent, which says why. */
  skipped: string[];
}

export async function findCustomAgents({ files, root }: Workspace): Promise<CustomAgents> {
  const found: CustomAgents = { byName: new Map(), skipped: [] };
  const paths = FOLDERS.flatMap((folder) => markdownFilesUnder(files, resolvePath(root, folder)));
  for (const path of paths) {
    const { fields, body, error } = await readMarkdownFile(files, path);
    const parsed = frontMatter.safeParse(fields);
    if (parsed.success) {
      const notModelled = NOT_MODELLED.filter((field) => field in fields);
      found.byName.set(parsed.data.name, { ...parsed.data, system: body, notModelled });
    } else {
      const field = String(parsed.error.issues[0]?.path[0]);
      found.skipped.push(`${path} was skipped, because ${error ?? `it has no valid ${field}`}.`);
    }
  }
  return found;
}

function markdownFilesUnder(files: Files, folder: string): string[] {
  if (files.stat(folder)?.kind !== 'directory') return [];
  return [...files.walk(folder)].filter(
    (path) => path.endsWith('.md') && files.stat(path)?.kind === 'file',
  );
}
