import type { Stat } from '../../files.ts';
import { refuseMembers } from './unavailable.ts';

const TYPE_BITS = { file: 0o100000, directory: 0o040000, symlink: 0o120000 };

class Entry {
  readonly #kind: Stat['kind'];

  constructor(kind: Stat['kind']) {
    this.#kind = kind;
  }

  isFile(): boolean {
    return this.#kind === 'file';
  }

  isDirectory(): boolean {
    return this.#kind === 'directory';
  }

  isSymbolicLink(): boolean {
    return this.#kind === 'symlink';
  }
}

export class Dirent extends Entry {
  readonly name: string;
  readonly parentPath: string;

  constructor(kind: Stat['kind'], name: string, parentPath: string) {
    super(kind);
    this.name = name;
    this.parentPath = parentPath;
  }
}

export class Stats extends Entry {
  readonly mode: number;
  readonly size: number;
  readonly mtimeMs: number;
  readonly ctimeMs: number;
  readonly mtime: Date;

  constructor({ kind, mode, size, mtime }: Stat) {
    super(kind);
    this.mode = TYPE_BITS[kind] | mode;
    this.size = size;
    this.mtimeMs = this.ctimeMs = mtime;
    this.mtime = new Date(mtime);
  }
}

const TESTS = ['isFile', 'isDirectory', 'isSymbolicLink'];
refuseMembers(Entry.prototype, 'An entry', TESTS, [
  'isFIFO',
  'isSocket',
  'isBlockDevice',
  'isCharacterDevice',
]);
refuseMembers(
  Stats.prototype,
  'A Stats',
  [...TESTS, 'mode', 'size', 'mtime', 'mtimeMs', 'ctimeMs'],
  ['ino', 'dev', 'nlink', 'uid', 'gid', 'atime', 'atimeMs', 'ctime', 'birthtime', 'birthtimeMs'],
);
