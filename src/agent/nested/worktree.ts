import { dirname } from 'pathe';
import { isWithin } from '../../workspace/paths.ts';
import type { Workspace } from '../../workspace/workspace.ts';

/**
 * An isolated subagent works on a copy of the project. If it changed anything, this saves the copy
 * where the parent can look at it. Returns a line that tells the parent what happened.
 */
export function keepWorktree(copy: Workspace, { files, root }: Workspace, callId: string): string {
  const changed = [...copy.files.takeChanges().keys()].filter(
    (path) =>
      isWithin(root, path) &&
      !path.includes('/.git/') &&
      copy.files.lstat(path)?.kind !== 'directory',
  );
  if (changed.length === 0) return '[It changed nothing, so its copy of the project was removed]';

  const worktree = `/tmp/worktrees/${callId}`;
  for (const path of copy.files.walk(root)) {
    const target = worktree + path.slice(root.length);
    const kind = copy.files.lstat(path)?.kind;
    files.mkdir(kind === 'directory' ? target : dirname(target), { parents: true });
    if (kind === 'file') files.write(target, copy.files.read(path));
    if (kind === 'symlink') files.symlink(copy.files.readlink(path), target);
  }
  const names = changed.map((path) => path.slice(root.length + 1)).join(', ');
  return `[It changed ${names} in its own copy, now at ${worktree}. Your files are as they were]`;
}
