import type { Clock } from './clock.ts';
import type { Files } from './files.ts';
import type { Hosts } from './hosts.ts';
import type { Jobs } from './jobs.ts';

/** The simulated machine that an agent works on. `createWorkspace` makes one. */
export interface Workspace {
  /** The project's directory. */
  readonly root: string;
  readonly clock: Clock;
  readonly hosts: Hosts;
  readonly files: Files;
  readonly jobs: Jobs;
}
