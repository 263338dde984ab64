import { resolve } from 'pathe';
import { VirtualClock } from '../../src/workspace/clock.ts';
import { createWorkspace } from '../../src/workspace/create-workspace.ts';
import { nodeHosts } from '../../src/workspace/node-hosts.ts';

export const ROOT = '/home/user/project';

/** A workspace holding `files` (by path from the project), with `sh` to run a line in it. */
export function workspaceWith(files = {}) {
  const workspace = createWorkspace({ root: ROOT, clock: new VirtualClock(), hosts: nodeHosts });
  for (const [path, content] of Object.entries(files)) {
    workspace.files.write(resolve(ROOT, path), content, { parents: true });
  }
  return Object.assign(workspace, { sh: (line) => workspace.jobs.run({ line, cwd: ROOT }) });
}
