// A program's standard streams. Each one is a pipe, because a program changes its format for a
// terminal, which is what the WASI shim's own output claims to be.
import { Fd, wasi } from '@bjorn3/browser_wasi_shim';

abstract class Pipe extends Fd {
  override fd_fdstat_get() {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }

  override fd_filestat_get() {
    return { ret: wasi.ERRNO_SUCCESS, filestat: new wasi.Filestat(0n, wasi.FILETYPE_UNKNOWN, 0n) };
  }

  override fd_seek() {
    return { ret: wasi.ERRNO_SPIPE, offset: 0n };
  }
}

export class InputPipe extends Pipe {
  readonly #load: () => Uint8Array;
  #unread?: Uint8Array;

  /** `load` is called only if the program reads its input. */
  constructor(load: () => Uint8Array) {
    super();
    this.#load = load;
  }

  override fd_read(size: number) {
    const unread = this.#unread ?? this.#load();
    this.#unread = unread.subarray(size);
    return { ret: wasi.ERRNO_SUCCESS, data: unread.subarray(0, size) };
  }
}

export class OutputPipe extends Pipe {
  readonly #write: (bytes: Uint8Array) => void;

  /** `write` may throw, which is the only way to stop a running program. */
  constructor(write: (bytes: Uint8Array) => void) {
    super();
    this.#write = write;
  }

  override fd_write(data: Uint8Array) {
    this.#write(data);
    return { ret: wasi.ERRNO_SUCCESS, nwritten: data.length };
  }
}
