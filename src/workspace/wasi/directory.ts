import { Fd, wasi } from '@bjorn3/browser_wasi_shim';
import { FileError } from '../files.ts';
import { errnoOf, FILETYPES, type FileView } from './file-view.ts';
import { openFile, WorkspaceFd } from './open-file.ts';

const FOLLOW_LINKS = 1;
const follows = (flags: number) => ({ follow: (flags & FOLLOW_LINKS) !== 0 });

/** An open directory. In WASI, every call that takes a path is made on one of these. */
export class Directory extends WorkspaceFd {
  #entries?: wasi.Dirent[];

  /** Finds a name that is relative to this directory. */
  locate(name: string, options = { follow: false }): string {
    return this.view.locate(`${this.path.replace(/\/$/, '')}/${name}`, options);
  }

  override fd_fdstat_get() {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(FILETYPES.directory, 0) };
  }

  override fd_read() {
    return { ret: wasi.ERRNO_ISDIR, data: new Uint8Array() };
  }

  override fd_readdir_single(cookie: bigint) {
    this.#entries ??= this.#list();
    return { ret: wasi.ERRNO_SUCCESS, dirent: this.#entries[Number(cookie)] ?? null };
  }

  override path_filestat_get(flags: number, name: string) {
    let filestat: wasi.Filestat | null = null;
    const ret = errnoOf(() => (filestat = this.view.filestat(this.locate(name, follows(flags)))));
    return { ret, filestat };
  }

  override path_filestat_set_times(_flags: number, name: string, _atime: bigint, mtime: bigint) {
    return errnoOf(() => this.view.files.touch(this.locate(name), Number(mtime / 1000n) / 1000));
  }

  override path_readlink(name: string) {
    let data = this.view.links.get(`/${name}`) ?? null;
    const ret = errnoOf(() => (data ??= this.view.files.readlink(this.locate(name))));
    return { ret, data };
  }

  override path_open(
    _lookupFlags: number,
    name: string,
    openFlags: number,
    _rights: bigint,
    _inheritedRights: bigint,
    fdFlags: number,
  ) {
    let opened: Fd | null = null;
    const ret = errnoOf(() => {
      const path = this.locate(name, { follow: true });
      const isDirectory = this.view.files.lstat(path)?.kind === 'directory';
      if (name.endsWith('/') && !isDirectory && openFlags & wasi.OFLAGS_CREAT)
        throw new FileError('ENOTDIR', `not a directory, '${name}'`);
      opened =
        isDirectory && !(openFlags & wasi.OFLAGS_CREAT)
          ? new Directory(this.view, path)
          : openFile(this.view, path, { openFlags, fdFlags });
    });
    return { ret, fd_obj: opened };
  }

  override path_create_directory(name: string) {
    return errnoOf(() => this.view.files.mkdir(this.locate(name)));
  }

  override path_remove_directory(name: string) {
    return errnoOf(() => this.view.files.remove(this.#expect('directory', name)));
  }

  override path_unlink_file(name: string) {
    return errnoOf(() => this.view.files.remove(this.#expect('other', name)));
  }

  rename(name: string, newDirectory: Directory, newName: string): number {
    return errnoOf(() => {
      const [from, to] = [this.locate(name), newDirectory.locate(newName)];
      const kind = this.view.stat(from).kind === 'directory' ? 'directory' : 'other';
      if (newName.endsWith('/')) this.#expect('directory', name);
      if (this.view.files.lstat(to)) newDirectory.#expect(kind, newName);
      this.view.files.rename(from, to);
    });
  }

  /** Locates a name that has to be a directory, or has to be anything else. */
  #expect(kind: 'directory' | 'other', name: string): string {
    const path = this.locate(name);
    const isDirectory = this.view.stat(path).kind === 'directory';
    if (isDirectory === (kind === 'directory')) return path;
    throw new FileError(isDirectory ? 'EISDIR' : 'ENOTDIR', `the wrong kind of file, '${path}'`);
  }

  /** Sorts the entries so that a walk yields whole paths in order: `a.txt` before `a/z.txt`. */
  #list(): wasi.Dirent[] {
    return this.view.files
      .list(this.path)
      .map((name) => {
        const path = `${this.path.replace(/\/$/, '')}/${name}`;
        const { kind } = this.view.stat(path);
        return { name, path, kind, key: kind === 'directory' ? `${name}/` : name };
      })
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(
        ({ name, path, kind }, index) =>
          new wasi.Dirent(BigInt(index + 1), this.view.inode(path), name, FILETYPES[kind]),
      );
  }
}

/** The one directory that is open when a program starts. */
export class Root extends Directory {
  constructor(view: FileView) {
    super(view, '/');
  }

  override fd_prestat_get() {
    return { ret: wasi.ERRNO_SUCCESS, prestat: wasi.Prestat.dir('/') };
  }
}
