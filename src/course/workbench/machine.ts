import type { NodeExit, NodeProcess } from '../../workspace/node/process.ts';
import type { FileTexts } from './record.ts';

/**
 * A project's folder, and a Node that runs programs in it. The page has a simulated one, and the
 * tests also have a real one, so that the same checks can judge both. A relative path is taken
 * from `root`. It may lead outside, so that a check can plant a file that the program must not reach.
 */
export interface Machine {
  /** The project's folder, which is the program's working directory. */
  readonly root: string;
  /** Milliseconds, on the clock by which the program waits. */
  now(): number;
  /** Returns undefined if there is no such file. */
  read(path: string): string | undefined;
  /** Makes any folders that the path needs. */
  write(path: string, text: string): void;
  symlink(target: string, path: string): void;
  /** The ordinary files in the project, apart from git's own. */
  texts(): FileTexts;
  run(process: NodeProcess): Promise<NodeExit>;
}
