import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'pathe';
import { z } from 'zod';
import { rootOf } from '../runtime/plan.ts';
import type { Platform } from '../runtime/platform.ts';
import { START_OF_RUN, VirtualClock } from '../workspace/clock.ts';
import { createWorkspace } from '../workspace/create-workspace.ts';
import { nodeHosts } from '../workspace/node-hosts.ts';
import type { Snapshot } from '../workspace/snapshot.ts';

const WORKSPACES = 'content/workspaces';
const DAY_MS = 86_400_000;

/**
 * A project's `<name>.history.json` lists its commits, oldest first, with the paths that each adds.
 */
const historySchema = z.array(
  z.strictObject({
    message: z.string(),
    daysAgo: z.number().positive(),
    paths: z.array(z.string()),
    author: z.string().default('Learner <learner@example.com>'),
  }),
);

export function workspaceNames(): string[] {
  const entries = readdirSync(WORKSPACES, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

function historyOf(name: string): z.infer<typeof historySchema> {
  const file = `${WORKSPACES}/${name}.history.json`;
  if (!existsSync(file)) return [];
  const { data, error } = historySchema.safeParse(JSON.parse(readFileSync(file, 'utf8')));
  if (error) throw new Error(`${file} is not a valid history:\n${z.prettifyError(error)}`);
  return data;
}

async function buildProject(name: string): Promise<Snapshot> {
  const root = rootOf(name);
  const clock = new VirtualClock(START_OF_RUN - DAY_MS);
  const { files, jobs } = createWorkspace({ root, clock, hosts: nodeHosts });

  const folder = join(WORKSPACES, name);
  const sources = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  for (const source of sources.sort()) {
    const path = join(root, relative(folder, source));
    files.write(path, readFileSync(source), { parents: true });
    if (path.endsWith('.sh')) files.chmod(path, 0o755);
  }

  for (const { message, daysAgo, paths, author } of historyOf(name)) {
    const date = new Date(START_OF_RUN - daysAgo * DAY_MS).toISOString();
    const { exitCode, stderr } = await jobs.run({
      line: 'test -d .git || git init -q; git add $paths && git commit -qm "$message" --author "$author"',
      cwd: root,
      env: {
        message,
        author,
        paths: paths.join(' '),
        GIT_AUTHOR_DATE: date,
        GIT_COMMITTER_DATE: date,
      },
    });
    if (exitCode !== 0) throw new Error(`${folder}.history.json, "${message}": ${stderr}`);
  }
  return files.snapshot();
}

const projects = new Map<string, Promise<Snapshot>>();

/** The platform for the build and the tests, which read sample projects straight from content/. */
export const nodePlatform: Platform = {
  hosts: nodeHosts,
  loadProject(name) {
    const project = projects.get(name) ?? buildProject(name);
    projects.set(name, project);
    return project;
  },
};
