import type { PromiseFsClient } from 'isomorphic-git';
import { FileError, type Files, type Stat } from '../files.ts';
import { TYPE_BITS } from '../snapshot.ts';

function nodeStat(stat: Stat | undefined, path: string) {
  if (!stat) throw new FileError('ENOENT', `no such file or directory, '${path}'`);
  return {
    mode: TYPE_BITS[stat.kind] | stat.mode,
    size: stat.size,
    mtimeMs: stat.mtime,
    ctimeMs: stat.mtime,
    isFile: () => stat.kind === 'file',
    isDirectory: () => stat.kind === 'directory',
    isSymbolicLink: () => stat.kind === 'symlink',
  };
}

/** Adapts the workspace's files to the interface that isomorphic-git expects. */
export function gitFilesystem(files: Files): PromiseFsClient {
  return {
    promises: {
      async readFile(path: string, options?: string | { encoding?: string }) {
        const encoding = typeof options === 'string' ? options : options?.encoding;
        return encoding ? files.readText(path) : files.read(path);
      },
      writeFile: async (path: string, content: string | Uint8Array) =>
        files.write(path, content, { parents: true }),
      unlink: async (path: string) => files.remove(path),
      rmdir: async (path: string) => files.remove(path),
      readdir: async (path: string) => files.list(path),
      mkdir: async (path: string) => files.mkdir(path),
      stat: async (path: string) => nodeStat(files.stat(path), path),
      lstat: async (path: string) => nodeStat(files.lstat(path), path),
      readlink: async (path: string) => files.readlink(path),
      symlink: async (target: string, path: string) => files.symlink(target, path),
    },
  };
}
