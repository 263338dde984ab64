import type { Model } from '../agent/model.ts';
import type { Hosts } from '../workspace/hosts.ts';
import type { Snapshot } from '../workspace/snapshot.ts';

/** What a session needs from the place where it runs, which is a Web Worker or Node. */
export interface Platform {
  hosts: Hosts;
  /** The files of a sample project, with its git history. */
  loadProject(workspace: string): Promise<Snapshot>;
  /** A real model, where the learner is able to give an API key. */
  liveModel?: Model;
}
