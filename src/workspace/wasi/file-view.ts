import { wasi, type Fd } from '@bjorn3/browser_wasi_shim';
import { FileError, type Files, type Stat } from '../files.ts';

export const FILETYPES = {
  file: wasi.FILETYPE_REGULAR_FILE,
  directory: wasi.FILETYPE_DIRECTORY,
  symlink: wasi.FILETYPE_SYMBOLIC_LINK,
};

export const toNanoseconds = (ms: number) => BigInt(Math.round(ms * 1000)) * 1000n;

/** The WASI shim writes the three times in the wrong places. A file here has one time for all. */
class DatedFilestat extends wasi.Filestat {
  override write_bytes(memory: DataView, address: number): void {
    super.write_bytes(memory, address);
    memory.setBigUint64(address + 32, this.size, true);
    for (const offset of [40, 48, 56]) memory.setBigUint64(address + offset, this.mtim, true);
  }
}

/** What one program sees beside the workspace's own files. */
export interface Extras {
  /** Symlinks in `/`: each one's target, by its path. */
  links?: ReadonlyMap<string, string>;
  /** Paths such as /dev/stdin, with the bytes that reading each one gives. */
  devices?: ReadonlyMap<string, Uint8Array>;
  /** Paths such as /dev/stderr, with the stream that opening each one gives. */
  streams?: ReadonlyMap<string, Fd>;
}

/** The workspace's files as one WASI program sees them. All paths are absolute. */
export class FileView {
  readonly files: Files;
  readonly links: ReadonlyMap<string, string>;
  readonly devices: ReadonlyMap<string, Uint8Array>;
  readonly streams: ReadonlyMap<string, Fd>;
  readonly #inodes = new Map<string, bigint>();

  constructor(
    files: Files,
    { links = new Map(), devices = new Map(), streams = new Map() }: Extras,
  ) {
    this.files = files;
    this.links = links;
    this.devices = devices;
    this.streams = streams;
  }

  /** Returns the path by which the workspace knows a file, which need not exist. */
  locate(name: string, { follow }: { follow: boolean }): string {
    const path = name.replace(/^\/[^/]+/, (first) => this.links.get(first) ?? first);
    // The workspace ignores a final slash, so `rm -rf notes.txt/` would remove a plain file.
    const namesDirectory = /\/\.?$/.test(path);
    if (namesDirectory && this.files.stat(path)?.kind === 'file')
      throw new FileError('ENOTDIR', `not a directory, '${name}'`);
    return follow || namesDirectory ? this.files.realpath(path) : path;
  }

  stat(path: string): Stat {
    const size = this.devices.get(path)?.length;
    if (size !== undefined) return { kind: 'file', size, mode: 0o666, mtime: 0 };
    const stat = this.files.lstat(path);
    if (!stat) throw new FileError('ENOENT', `no such file or directory, '${path}'`);
    return stat;
  }

  filestat(path: string): wasi.Filestat {
    const { kind, size, mtime } = this.stat(path);
    const filetype = this.devices.has(path) ? wasi.FILETYPE_CHARACTER_DEVICE : FILETYPES[kind];
    const filestat = new DatedFilestat(this.inode(path), filetype, BigInt(size));
    return Object.assign(filestat, { nlink: 1n, mtim: toNanoseconds(mtime) });
  }

  inode(path: string): bigint {
    const inode = this.#inodes.get(path) ?? BigInt(this.#inodes.size + 1);
    this.#inodes.set(path, inode);
    return inode;
  }
}

const ERRNOS: Record<string, number> = {
  EEXIST: wasi.ERRNO_EXIST,
  EINVAL: wasi.ERRNO_INVAL,
  EISDIR: wasi.ERRNO_ISDIR,
  ELOOP: wasi.ERRNO_LOOP,
  ENOENT: wasi.ERRNO_NOENT,
  ENOTDIR: wasi.ERRNO_NOTDIR,
  ENOTEMPTY: wasi.ERRNO_NOTEMPTY,
};

/**
 * Runs a system call, and returns its error number. An error that is the sandbox's own, such as a
 * full workspace, is thrown on. That ends the program, so that the learner gets the whole message.
 */
export function errnoOf(call: () => void): number {
  try {
    call();
    return wasi.ERRNO_SUCCESS;
  } catch (error) {
    const errno = error instanceof Error && 'code' in error && ERRNOS[String(error.code)];
    if (!errno) throw error;
    return errno;
  }
}
