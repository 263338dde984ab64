// Runs a real program, built for WASI, over the workspace's files. WASI is the standard way for
// WebAssembly to make system calls. browser_wasi_shim decodes most of them, and hands each to an `Fd`.
import { WASI, wasi, type Fd } from '@bjorn3/browser_wasi_shim';
import { Buffer } from 'buffer';
import { Directory, Root } from './directory.ts';
import { errnoOf, toNanoseconds, type FileView } from './file-view.ts';

export interface ProcessOptions {
  argv: string[];
  env?: ReadonlyMap<string, string>;
  streams: [stdin: Fd, stdout: Fd, stderr: Fd];
  view: FileView;
  /** The time, in milliseconds. It stands still while the program runs. */
  now: number;
}

type SystemCalls = Record<string, (...args: never[]) => unknown>;

export class WasiProcess {
  readonly view: FileView;
  readonly #system: WASI;
  readonly #now: number;

  constructor({ argv, env = new Map(), streams, view, now }: ProcessOptions) {
    const variables = [...env].map(([name, value]) => `${name}=${value}`);
    this.#system = new WASI(argv, variables, [...streams, new Root(view)], { debug: false });
    this.view = view;
    this.#now = now;
  }

  get memory(): Buffer {
    return Buffer.from(this.#system.inst.exports.memory.buffer);
  }

  text(address: number, length: number): string {
    return this.memory.toString('utf8', address, address + length);
  }

  descriptor(fd: number): Fd | undefined {
    return this.#system.fds[fd];
  }

  directory(fd: number): Directory {
    const directory = this.descriptor(fd);
    if (directory instanceof Directory) return directory;
    throw new Error(`File descriptor ${fd} is not a directory.`);
  }

  /** The shim's calls, and those that it lacks or gets wrong. */
  get systemCalls(): SystemCalls {
    return {
      ...this.#system.wasiImport,
      // The shim counts characters, not bytes, so an argument such as "é" would overrun.
      args_sizes_get: (countAt: number, sizeAt: number) => {
        const { args } = this.#system;
        this.memory.writeUInt32LE(args.length, countAt);
        this.memory.writeUInt32LE(Buffer.byteLength(`${args.join('\0')}\0`), sizeAt);
        return wasi.ERRNO_SUCCESS;
      },
      clock_time_get: (_clock: number, _precision: bigint, timeAt: number) => {
        new DataView(this.memory.buffer).setBigUint64(timeAt, toNanoseconds(this.#now), true);
        return wasi.ERRNO_SUCCESS;
      },
      path_rename: (
        ...[fd, at, length, newFd, newAt, newLength]: [...PathArguments, ...PathArguments]
      ) =>
        this.directory(fd).rename(
          this.text(at, length),
          this.directory(newFd),
          this.text(newAt, newLength),
        ),
      path_symlink: (targetAt: number, targetLength: number, ...[fd, at, length]: PathArguments) =>
        errnoOf(() => {
          const link = this.directory(fd).locate(this.text(at, length));
          this.view.files.symlink(this.text(targetAt, targetLength), link);
        }),
    };
  }

  /** Runs the program to its end, and returns its exit status. */
  async run(
    module: WebAssembly.Module,
    imports: WebAssembly.Imports = { wasi_snapshot_preview1: this.systemCalls },
  ): Promise<number> {
    const { exports } = await WebAssembly.instantiate(module, imports);
    return this.#system.start({ exports } as Parameters<WASI['start']>[0]);
  }
}

/** How a system call names a path: an open directory, and where the rest is in memory. */
export type PathArguments = [fd: number, address: number, length: number];
