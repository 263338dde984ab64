import { Buffer } from 'buffer';
import { dirname, resolve } from 'pathe';
import { VirtualClock } from '../../workspace/clock.ts';
import type { Hosts } from '../../workspace/hosts.ts';
import { HOME } from '../../workspace/paths.ts';
import { Workspace } from '../../workspace/workspace.ts';
import type { Case, FileContent, Suite } from './format.ts';

const ROOT = `${HOME}/learnpath`;

const SETTINGS_PATHS = {
  user: `${HOME}/.claude/settings.json`,
  project: '.claude/settings.json',
  local: '.claude/settings.local.json',
};

export function put({ files, root }: Workspace, name: string, content: FileContent): void {
  const path = resolve(root, name);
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

/** The machine as it was when the case was recorded. */
export async function scaffold(suite: Suite, recorded: Case, hosts: Hosts): Promise<Workspace> {
  const workspace = new Workspace({ root: ROOT, clock: new VirtualClock(), hosts });
  for (const [name, content] of Object.entries({ ...suite.workspace, ...recorded.files })) {
    put(workspace, name, content);
  }
  for (const [scope, path] of Object.entries(SETTINGS_PATHS)) {
    const settings = recorded.settings?.[scope as keyof typeof SETTINGS_PATHS];
    if (settings) put(workspace, path, `${JSON.stringify(settings, null, 2)}\n`);
  }
  const line = 'git init -q -b main && git add -A && git commit -qm Scaffold';
  await workspace.jobs.run({ line, cwd: ROOT });
  return workspace;
}
