import type { Clock } from './clock.ts';
import { Files } from './files.ts';
import type { Hosts } from './hosts.ts';
import { Jobs } from './jobs.ts';
import type { Snapshot } from './snapshot.ts';

export interface WorkspaceOptions {
  /** The project's directory. */
  root: string;
  clock: Clock;
  hosts: Hosts;
  snapshot?: Snapshot;
  /** Another workspace's files, to share rather than copy. */
  files?: Files;
}

/** The machine that an agent works on. */
export class Workspace {
  readonly root: string;
  readonly clock: Clock;
  readonly hosts: Hosts;
  readonly files: Files;
  readonly jobs: Jobs;

  constructor({ root, clock, hosts, snapshot, files }: WorkspaceOptions) {
    this.root = root;
    this.clock = clock;
    this.hosts = hosts;
    this.files = files ?? new Files(clock, snapshot);
    this.jobs = new Jobs(this);
    for (const directory of [root, '/tmp']) this.files.mkdir(directory, { parents: true });
  }
}
