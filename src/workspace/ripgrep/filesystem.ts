import { Fd, File, OpenFile, wasi } from '@bjorn3/browser_wasi_shim';
import type { Files, Stat } from '../files.ts';

const FOLLOW_LINKS = 1;
const FILETYPES = {
  file: wasi.FILETYPE_REGULAR_FILE,
  directory: wasi.FILETYPE_DIRECTORY,
  symlink: wasi.FILETYPE_SYMBOLIC_LINK,
};

/**
 * The whole workspace, read-only, plus `links` in its root. It is the only directory that is open
 * from the start, so every path is looked up here. Nothing is read until rg asks for it.
 */
export class Root extends Fd {
  readonly #files: Files;
  readonly #links: ReadonlyMap<string, string>;
  readonly #inodes = new Map<string, bigint>();

  constructor(files: Files, links: ReadonlyMap<string, string>) {
    super();
    this.#files = files;
    this.#links = links;
  }

  override fd_prestat_get() {
    return { ret: wasi.ERRNO_SUCCESS, prestat: wasi.Prestat.dir('/') };
  }

  override fd_fdstat_get() {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(FILETYPES.directory, 0) };
  }

  override path_filestat_get(flags: number, name: string) {
    const { ret, path, stat } = this.#lookUp(name, flags);
    return { ret, filestat: stat ? this.#filestat(path, stat) : null };
  }

  override path_readlink(name: string) {
    const target = this.#links.get(`/${name}`);
    if (target) return { ret: wasi.ERRNO_SUCCESS, data: target };
    const { ret, path, stat } = this.#lookUp(name, 0);
    if (stat?.kind === 'symlink') return { ret, data: this.#files.readlink(path) };
    return { ret: stat ? wasi.ERRNO_INVAL : ret, data: null };
  }

  override path_open(_flags: number, name: string) {
    const { ret, path, stat } = this.#lookUp(name, FOLLOW_LINKS);
    if (!stat) return { ret, fd_obj: null };
    const filestat = this.#filestat(path, stat);
    const opened =
      stat.kind === 'directory'
        ? new Listing(this.#entries(path), filestat)
        : new Contents(this.#files.read(path), filestat);
    return { ret, fd_obj: opened };
  }

  #lookUp(name: string, flags: number): { ret: number; path: string; stat?: Stat } {
    const named = `/${name}`.replace(/^\/[^/]+/, (first) => this.#links.get(first) ?? first);
    try {
      const path = flags & FOLLOW_LINKS ? this.#files.realpath(named) : named;
      const stat = this.#files.lstat(path);
      return { ret: stat ? wasi.ERRNO_SUCCESS : wasi.ERRNO_NOENT, path, stat };
    } catch {
      // The look-up throws only if symlinks form a loop.
      return { ret: wasi.ERRNO_LOOP, path: named };
    }
  }

  /**
   * Lists a directory so that a walk yields whole paths in order: `a.txt` comes before `a/z.txt`.
   */
  #entries(directory: string): wasi.Dirent[] {
    return this.#files
      .list(directory)
      .map((name) => {
        const path = `${directory.replace(/\/$/, '')}/${name}`;
        const kind = this.#files.lstat(path)?.kind ?? 'file';
        return { name, path, kind, key: kind === 'directory' ? `${name}/` : name };
      })
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(
        ({ name, path, kind }, index) =>
          new wasi.Dirent(BigInt(index + 1), this.#inode(path), name, FILETYPES[kind]),
      );
  }

  #filestat(path: string, { kind, size }: Stat): wasi.Filestat {
    return new wasi.Filestat(this.#inode(path), FILETYPES[kind], BigInt(size));
  }

  #inode(path: string): bigint {
    const inode = this.#inodes.get(path) ?? BigInt(this.#inodes.size + 1);
    this.#inodes.set(path, inode);
    return inode;
  }
}

class Contents extends OpenFile {
  readonly #filestat: wasi.Filestat;

  constructor(bytes: Uint8Array, filestat: wasi.Filestat) {
    super(new File(bytes, { readonly: true }));
    this.#filestat = filestat;
  }

  override fd_filestat_get() {
    return { ret: wasi.ERRNO_SUCCESS, filestat: this.#filestat };
  }
}

class Listing extends Fd {
  readonly #entries: wasi.Dirent[];
  readonly #filestat: wasi.Filestat;

  constructor(entries: wasi.Dirent[], filestat: wasi.Filestat) {
    super();
    this.#entries = entries;
    this.#filestat = filestat;
  }

  override fd_filestat_get() {
    return { ret: wasi.ERRNO_SUCCESS, filestat: this.#filestat };
  }

  override fd_readdir_single(cookie: bigint) {
    return { ret: wasi.ERRNO_SUCCESS, dirent: this.#entries[Number(cookie)] ?? null };
  }

  override fd_read() {
    return { ret: wasi.ERRNO_ISDIR, data: new Uint8Array() };
  }
}
