import { relative, resolve } from 'pathe';
import { VirtualClock, type Clock } from '../../workspace/clock.ts';
import { createWorkspace } from '../../workspace/create-workspace.ts';
import type { Hosts } from '../../workspace/hosts.ts';
import { runNode } from '../../workspace/node/run-node.ts';
import { HOME, isWithin } from '../../workspace/paths.ts';
import type { Snapshot } from '../../workspace/snapshot.ts';
import type { Machine } from './machine.ts';

interface Options {
  root?: string;
  snapshot?: Snapshot;
  clock?: Clock;
}

/** A machine on the sandbox's workspace. Unless told otherwise, it is empty and its time is virtual. */
export function sandboxMachine(hosts: Hosts, options: Options = {}): Machine {
  const { root = `${HOME}/project`, snapshot, clock = new VirtualClock() } = options;
  const workspace = createWorkspace({ root, clock, hosts, snapshot });
  const { files } = workspace;

  // A check has to see a byte-order mark, in order to tell whether an edit has kept it.
  const textAt = (file: string) =>
    new TextDecoder('utf-8', { ignoreBOM: true }).decode(files.read(file));
  const isShown = (file: string) =>
    files.lstat(file)?.kind === 'file' && !isWithin(`${root}/.git`, file);

  return {
    root,
    now: () => clock.now(),
    read(path) {
      const file = resolve(root, path);
      return files.stat(file)?.kind === 'file' ? textAt(file) : undefined;
    },
    write: (path, text) => files.write(resolve(root, path), text, { parents: true }),
    symlink: (target, path) => files.symlink(target, resolve(root, path)),
    texts() {
      // The program's commands can remove the project's folder itself.
      const all = files.stat(root)?.kind === 'directory' ? [...files.walk(root)] : [];
      return Object.fromEntries(
        all.filter(isShown).map((file) => [relative(root, file), textAt(file)]),
      );
    },
    run: (process) => runNode(workspace, process),
  };
}
