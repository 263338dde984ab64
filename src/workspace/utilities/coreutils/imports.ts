// WASI has no file modes and no users, so these builds ask for them through a few calls of their
// own. The package does not document those, which is why its version is pinned. The recorded
// commands exercise each one.
import { wasi } from '@bjorn3/browser_wasi_shim';
import type { Stat } from '../../files.ts';
import { errnoOf } from '../../wasi/file-view.ts';
import { WorkspaceFd } from '../../wasi/open-file.ts';
import type { PathArguments, WasiProcess } from '../../wasi/process.ts';
import { notModelled } from '../errors.ts';

/** The root directory is descriptor 3, and these builds refer to it with a high bit set. */
const ROOT = { fd: 3, alias: 0x4000_0003 };
const TYPE_BITS = { file: 0o100_000, directory: 0o040_000, symlink: 0o120_000 };
/** The one user and the one group, as lines of /etc/passwd and /etc/group. */
const USER = 'user:x:0:0::/home/user:/bin/bash';
const GROUP = 'user:x:0:';

type Call = (...args: never[]) => unknown;

/** A mode of 0 tells the program that there is no such file. */
const modeOf = (stat?: Stat) => (stat ? TYPE_BITS[stat.kind] | stat.mode : 0);
const sizeOf = (stat?: Stat) => BigInt(stat?.size ?? 0);

export function importsFor(
  module: WebAssembly.Module,
  process: WasiProcess,
  cwd: string,
): WebAssembly.Imports {
  const calls = { ...process.systemCalls, ...fileCalls(process, cwd), ...userCalls(process) };
  const imports: Record<string, Record<string, Call>> = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = (...args: unknown[]) => {
      const call = calls[name];
      if (!call) throw notModelled(`the system call ${name}`);
      return call(...(args.map((arg) => (arg === ROOT.alias ? ROOT.fd : arg)) as never[]));
    };
  }
  return imports;
}

function fileCalls(process: WasiProcess, cwd: string): Record<string, Call> {
  const { view } = process;

  function statAt(...[fd, address, length, follow]: [...PathArguments, follow: number]) {
    // The name may be relative to the working directory or to `/`, so both are tried.
    const name = process.text(address, length);
    let stat: Stat | undefined;
    for (const candidate of fd === ROOT.fd ? [`${cwd}/${name}`, name] : [name]) {
      const locate = () => process.directory(fd).locate(candidate, { follow: follow !== 0 });
      errnoOf(() => (stat ??= view.stat(locate())));
    }
    return stat;
  }

  function statOf(fd: number) {
    const file = process.descriptor(fd);
    return file instanceof WorkspaceFd ? view.files.lstat(file.path) : undefined;
  }

  return {
    path_mode: (...args: Parameters<typeof statAt>) => modeOf(statAt(...args)),
    path_size: (...args: Parameters<typeof statAt>) => sizeOf(statAt(...args)),
    path_rdev: () => 0n,
    fd_mode: (fd: number) => modeOf(statOf(fd)),
    fd_size: (fd: number) => sizeOf(statOf(fd)),
    // Every new file gets the workspace's usual mode, and cp then calls chmod.
    set_open_mode: () => wasi.ERRNO_SUCCESS,
    chmod: (...[fd, address, length, mode]: [...PathArguments, mode: number]) =>
      errnoOf(() => {
        const path = process.directory(fd).locate(process.text(address, length));
        view.files.chmod(path, mode & 0o7777);
      }),
    ftruncate: (fd: number, size: bigint) => process.descriptor(fd)?.fd_filestat_set_size(size),
    path_link() {
      throw notModelled('a hard link');
    },
  };
}

function userCalls(process: WasiProcess): Record<string, Call> {
  function answer(value: number, address: number) {
    process.memory.writeUInt32LE(value, address);
    return wasi.ERRNO_SUCCESS;
  }
  const lookUp = (line: string) => (_id: number, at: number, _room: number, lengthAt: number) =>
    answer(process.memory.write(line, at), lengthAt);

  return {
    isatty: (_fd: number, answerAt: number) => answer(0, answerAt),
    getuid: (answerAt: number) => answer(0, answerAt),
    getpwuid: lookUp(USER),
    getgrgid: lookUp(GROUP),
  };
}
