import { Fd, File, OpenFile, wasi } from '@bjorn3/browser_wasi_shim';
import { Buffer } from 'buffer';
import { CAPACITY, FileError } from '../files.ts';
import { errnoOf, FILETYPES, type FileView } from './file-view.ts';

/** Something in the workspace that a program has opened. */
export abstract class WorkspaceFd extends Fd {
  readonly view: FileView;
  readonly path: string;

  constructor(view: FileView, path: string) {
    super();
    this.view = view;
    this.path = path;
  }

  override fd_filestat_get() {
    let filestat: wasi.Filestat | null = null;
    const ret = errnoOf(() => (filestat = this.view.filestat(this.path)));
    return { ret, filestat };
  }
}

/** Opens a file as `open` does, which may create or empty it. */
export function openFile(
  view: FileView,
  path: string,
  { openFlags, fdFlags }: { openFlags: number; fdFlags: number },
): Fd {
  const stream = view.streams.get(path);
  if (stream) return stream;
  if (view.devices.has(path)) return new WorkspaceFile(view, path, true);
  const exists = view.files.lstat(path) !== undefined;
  if (exists && openFlags & wasi.OFLAGS_EXCL) throw new FileError('EEXIST', `exists, '${path}'`);
  if (openFlags & (exists ? wasi.OFLAGS_TRUNC : wasi.OFLAGS_CREAT)) view.files.write(path, '');
  const { kind } = view.stat(path);
  if (kind === 'directory') throw new FileError('EISDIR', `is a directory, '${path}'`);
  if (openFlags & wasi.OFLAGS_DIRECTORY)
    throw new FileError('ENOTDIR', `not a directory, '${path}'`);
  return new WorkspaceFile(view, path, (fdFlags & wasi.FDFLAGS_APPEND) !== 0);
}

/** Reads come from a copy, taken at the first one. Writes go straight to the workspace. */
class WorkspaceFile extends WorkspaceFd {
  #reader?: OpenFile;
  #isAtEnd: boolean;

  constructor(view: FileView, path: string, appends: boolean) {
    super(view, path);
    this.#isAtEnd = appends || view.stat(path).size === 0;
  }

  get #contents(): OpenFile {
    const { devices, files } = this.view;
    return (this.#reader ??= new OpenFile(
      new File(devices.get(this.path) ?? files.read(this.path), { readonly: true }),
    ));
  }

  override fd_fdstat_get() {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(FILETYPES.file, 0) };
  }

  override fd_read(size: number) {
    return this.#contents.fd_read(size);
  }

  override fd_seek(offset: bigint, whence: number) {
    return this.#contents.fd_seek(offset, whence);
  }

  /** None of the programs here writes into the middle of a file, so that is refused. */
  override fd_write(data: Uint8Array) {
    if (!this.#isAtEnd) return { ret: wasi.ERRNO_NOTSUP, nwritten: 0 };
    if (!this.view.devices.has(this.path)) this.view.files.write(this.path, data, { append: true });
    return { ret: wasi.ERRNO_SUCCESS, nwritten: data.length };
  }

  override fd_filestat_set_size(size: bigint) {
    const { devices, files } = this.view;
    if (devices.has(this.path)) return wasi.ERRNO_SUCCESS;
    // The workspace refuses anything over its capacity, so there is no need to allocate more.
    const length = Math.min(Number(size), CAPACITY.megabytes * 2 ** 20 + 1);
    files.write(this.path, Buffer.concat([Buffer.from(files.read(this.path))], length));
    this.#isAtEnd = length === 0;
    return wasi.ERRNO_SUCCESS;
  }
}
