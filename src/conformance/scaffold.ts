import { Buffer } from 'buffer';
import { dirname } from 'pathe';
import { SCOPES, SETTINGS_FILES } from '../permissions/settings/scopes.ts';
import { VirtualClock } from '../workspace/clock.ts';
import { createWorkspace } from '../workspace/create-workspace.ts';
import type { Hosts } from '../workspace/hosts.ts';
import { HOME, resolvePath } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Case, FileContent, Suite } from './format.ts';

const ROOT = `${HOME}/learnpath`;

export function writeCaseFile(
  { files, root }: Workspace,
  name: string,
  content: FileContent,
): void {
  const path = resolvePath(root, name);
  files.mkdir(dirname(path), { parents: true });
  if (typeof content === 'string') files.write(path, content);
  else if ('symlink' in content) return files.symlink(content.symlink, path);
  else if ('base64' in content) files.write(path, Buffer.from(content.base64, 'base64'));
  else {
    const numbered = (_: unknown, index: number) =>
      content.repeat.replaceAll('{n}', `${index + 1}`);
    files.write(path, Array.from({ length: content.times }, numbered).join(''));
  }
  if (name.endsWith('.sh')) files.chmod(path, 0o755);
}

/** Builds a workspace with the files and settings that the case was recorded with. */
export async function scaffold(suite: Suite, recorded: Case, hosts: Hosts): Promise<Workspace> {
  const workspace = createWorkspace({ root: ROOT, clock: new VirtualClock(), hosts });
  for (const [name, content] of Object.entries({ ...suite.workspace, ...recorded.files })) {
    writeCaseFile(workspace, name, content);
  }
  for (const scope of SCOPES) {
    const settings = recorded.settings?.[scope];
    if (settings === undefined) continue;
    const text = typeof settings === 'string' ? settings : `${JSON.stringify(settings, null, 2)}\n`;
    writeCaseFile(workspace, SETTINGS_FILES[scope], text);
  }
  if (recorded.mcp)
    writeCaseFile(
      workspace,
      `${HOME}/.claude.json`,
      JSON.stringify({ mcpServers: { notes: { type: 'page' } } }),
    );
  const line = 'git init -q -b main && git add -A && git commit -qm Scaffold';
  await workspace.jobs.run({ line, cwd: ROOT });
  return workspace;
}
