// The workspace's files, failing with the codes that Linux gives. The guest words the messages.
import { dirname, relative } from 'pathe';
import { FileError, type Files, type Stat } from '../files.ts';
import type { FileCalls } from './protocol.ts';
import { decode, toArrayBuffer } from './text-calls.ts';

export function fileCalls(files: Files): FileCalls {
  function fail(code: string, path: string): never {
    throw new FileError(code, path);
  }

  /** Returns the outermost directory of a path that does not exist, or else the path itself. */
  function firstMissing(path: string): string {
    return files.stat(dirname(path)) ? path : firstMissing(dirname(path));
  }

  function failAsMissing(path: string): never {
    const isUnderFile = files.stat(dirname(firstMissing(path)))?.kind === 'file';
    fail(isUnderFile ? 'ENOTDIR' : 'ENOENT', path);
  }

  const stat = (path: string): Stat => files.stat(path) ?? failAsMissing(path);
  const lstat = (path: string): Stat => files.lstat(path) ?? failAsMissing(path);

  function requireDirectory(path: string): void {
    if (stat(path).kind !== 'directory') fail('ENOTDIR', path);
  }

  function read(path: string): Uint8Array {
    return stat(path).kind === 'directory' ? fail('EISDIR', path) : files.read(path);
  }

  return {
    stat,
    lstat,
    readBytes: (path) => toArrayBuffer(read(path)),
    readText: (path, encoding) => decode(encoding, read(path)),
    writeFile(path, append, content) {
      requireDirectory(dirname(files.realpath(path)));
      if (files.stat(path)?.kind === 'directory') fail('EISDIR', path);
      files.write(path, new Uint8Array(content), { append });
    },
    chmod: (path, mode) => (files.stat(path) ? files.chmod(path, mode) : failAsMissing(path)),
    mkdir(path, recursive) {
      if (recursive && files.stat(path)?.kind === 'directory') return undefined;
      if (files.lstat(path)) fail('EEXIST', path);
      const first = recursive ? firstMissing(path) : path;
      requireDirectory(dirname(first));
      files.mkdir(path, { parents: recursive });
      return first;
    },
    readdir(path, recursive) {
      requireDirectory(path);
      const names = recursive
        ? [...files.walk(path)].map((found) => relative(path, found))
        : files.list(path);
      return names.map((name) => ({ path: name, kind: lstat(`${path}/${name}`).kind }));
    },
    realpath: (path) => (files.stat(path) ? files.realpath(path) : failAsMissing(path)),
    readlink: (path) =>
      lstat(path).kind === 'symlink' ? files.readlink(path) : fail('EINVAL', path),
    remove(path, recursive) {
      if (lstat(path).kind === 'directory' && !recursive) fail('EISDIR', path);
      files.remove(path, { recursive });
    },
    rename(from, to) {
      const isDirectory = lstat(from).kind === 'directory';
      requireDirectory(dirname(to));
      const replaced = files.lstat(to);
      if (replaced && isDirectory !== (replaced.kind === 'directory'))
        fail(isDirectory ? 'ENOTDIR' : 'EISDIR', to);
      files.rename(from, to);
    },
  };
}
