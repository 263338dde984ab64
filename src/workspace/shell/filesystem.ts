import { Buffer } from 'buffer';
import type { BufferEncoding, FileContent, FsStat, IFileSystem } from 'just-bash/browser';
import { dirname, resolve } from 'pathe';
import { FileError, type Files, type Stat } from '../files.ts';
import { NOT_MODELLED } from '../utilities/errors.ts';
import { TERMINAL, type MergedOutput } from './merged-output.ts';

type Encoding = BufferEncoding | { encoding?: BufferEncoding | null };

export const DISCARD = '/dev/null';

const encodingOf = (option?: Encoding) =>
  (typeof option === 'string' ? option : option?.encoding) ?? 'utf8';

const bytesOf = (content: FileContent, option?: Encoding) =>
  typeof content === 'string' ? Buffer.from(content, encodingOf(option)) : content;

function shellStat({ kind, size, mode, mtime }: Stat, identity: string): FsStat {
  return {
    isFile: kind === 'file',
    isDirectory: kind === 'directory',
    isSymbolicLink: kind === 'symlink',
    mtime: new Date(mtime),
    size,
    mode,
    identity,
  };
}

/** Adapts the workspace's files for just-bash. It adds two devices, and a file for each command. */
export function shellFilesystem(
  files: Files,
  commands: string[],
  terminal: MergedOutput,
): IFileSystem {
  const system = new Set([
    DISCARD,
    TERMINAL,
    ...commands.flatMap((name) => [`/bin/${name}`, `/usr/bin/${name}`]),
  ]);
  const read = (path: string) => (system.has(path) ? new Uint8Array() : files.read(path));

  function requireStat(stat: Stat | undefined, path: string): Stat {
    if (system.has(path)) return { kind: 'file', size: 0, mode: 0o755, mtime: 0 };
    if (!stat) throw new FileError('ENOENT', `no such file or directory, '${path}'`);
    return stat;
  }

  function write(path: string, bytes: Uint8Array, append = false): void {
    if (path === TERMINAL) terminal.write(Buffer.from(bytes).toString());
    else if (path !== DISCARD) files.write(path, bytes, { append });
  }

  return {
    readFile: async (path, option) => Buffer.from(read(path)).toString(encodingOf(option)),
    readFileBuffer: async (path) => read(path),
    writeFile: async (path, content, option) => write(path, bytesOf(content, option)),
    appendFile: async (path, content, option) => write(path, bytesOf(content, option), true),
    exists: async (path) => system.has(path) || files.stat(path) !== undefined,
    async stat(path) {
      const target = system.has(path) ? path : files.realpath(path);
      return shellStat(
        requireStat(system.has(path) ? undefined : files.lstat(target), path),
        target,
      );
    },
    lstat: async (path) => shellStat(requireStat(files.lstat(path), path), path),
    mkdir: async (path, options) => files.mkdir(path, { parents: options?.recursive }),
    readdir: async (path) => files.list(path),
    mv: async (from, to) => files.rename(from, to),
    chmod: async (path, mode) => files.chmod(path, mode),
    symlink: async (target, path) => files.symlink(target, path),
    readlink: async (path) => files.readlink(path),
    utimes: async (path, _atime, mtime) => files.touch(path, mtime.getTime()),
    resolvePath: (base, path) => resolve(base, path),
    getAllPaths: () => [...files.walk('/')],
    async createExclusive(path, { mode, directory }) {
      if (files.lstat(path)) throw new FileError('EEXIST', `file exists, '${path}'`);
      requireStat(files.stat(dirname(path)), path);
      if (directory) files.mkdir(path);
      else files.write(path, '');
      files.chmod(path, mode);
    },
    async rm(path, options) {
      if (!options?.force || files.lstat(path)) files.remove(path, options);
    },
    async realpath(path) {
      requireStat(files.stat(path), path);
      return files.realpath(path);
    },
    // Only just-bash's own `cp` calls this, and a real program has replaced that.
    async cp() {
      throw new FileError('ENOTSUP', `copying in this way ${NOT_MODELLED}`);
    },
    async link() {
      throw new FileError('ENOTSUP', `a hard link ${NOT_MODELLED}`);
    },
  };
}
