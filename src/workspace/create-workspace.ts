import { Files } from './files.ts';
import { Jobs } from './jobs.ts';
import type { Snapshot } from './snapshot.ts';
import type { Workspace } from './workspace.ts';

interface WorkspaceOptions extends Pick<Workspace, 'root' | 'clock' | 'hosts'> {
  /** The files to start with. */
  snapshot?: Snapshot;
  /** Another workspace's filesystem, to share in place of starting from a snapshot. */
  files?: Files;
}

export function createWorkspace(options: WorkspaceOptions): Workspace {
  const { root, clock, hosts, snapshot, files = new Files(clock, snapshot) } = options;
  const jobs = new Jobs(clock, async (command, process) => {
    // The shell is large, so it loads only when the first command runs.
    const { runShell } = await import('./shell/run.ts');
    return runShell(workspace, command, process);
  });
  const workspace: Workspace = { root, clock, hosts, files, jobs };
  for (const directory of [root, '/tmp']) files.mkdir(directory, { parents: true });
  return workspace;
}
