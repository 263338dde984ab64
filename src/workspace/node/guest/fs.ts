import { invalidType, nodeError } from './errors.ts';
import { Dirent, Stats } from './file-entries.ts';
import { codeOf, failure, locate, operate } from './file-operation.ts';
import { call } from './host.ts';
import { basename, dirname, join } from './path.ts';
import { refuse } from './unavailable.ts';

export const constants = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4 };

const UMASK = 0o022;
const WRITE_FLAGS = ['w', 'w+', 'wx', 'a', 'a+', 'ax'];

type Options = string | { encoding?: string | null; flag?: string; mode?: number } | null;

const optionsOf = (options?: Options) =>
  typeof options === 'string' ? { encoding: options } : (options ?? {});

function exists(absolute: string): boolean {
  try {
    return Boolean(call('lstat', absolute));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return false;
    throw error;
  }
}

export function readFile(path: string, options?: Options) {
  const { encoding } = optionsOf(options);
  return operate({ syscall: 'read', path }, (absolute) =>
    encoding ? call('readText', absolute, encoding) : Buffer.from(call('readBytes', absolute)),
  );
}

export async function writeFile(path: string, data: unknown, options?: Options): Promise<void> {
  const { encoding, flag = 'w', mode } = optionsOf(options);
  if (!WRITE_FLAGS.includes(flag)) refuse(`The flag ${flag}`, 'writeFile', WRITE_FLAGS);
  if (typeof data !== 'string' && !(data instanceof Uint8Array))
    throw invalidType(
      'data',
      'of type string or an instance of Buffer, TypedArray, or DataView',
      data,
    );
  const bytes =
    typeof data === 'string'
      ? call('encode', data, encoding ?? 'utf8')
      : new Uint8Array(data).buffer;
  await operate({ syscall: 'open', path }, (absolute) => {
    const isNew = !exists(absolute);
    if (flag.includes('x') && !isNew) throw failure('EEXIST');
    if (path.endsWith('/')) throw failure('EISDIR');
    call('writeFile', absolute, flag.startsWith('a'), bytes);
    if (isNew && mode !== undefined) call('chmod', absolute, mode & ~UMASK);
  });
}

export const appendFile = (path: string, data: unknown, options?: Options) =>
  writeFile(path, data, { flag: 'a', ...optionsOf(options) });

export const mkdir = (path: string, { recursive = false } = {}) =>
  operate({ syscall: 'mkdir', path }, (absolute) => {
    const first = call('mkdir', absolute, recursive);
    return recursive ? first : undefined;
  });

export const readdir = (path: string, { recursive = false, withFileTypes = false } = {}) =>
  operate({ syscall: 'scandir', path }, (absolute) =>
    call('readdir', absolute, recursive).map(({ path: found, kind }) => {
      if (!withFileTypes) return found;
      return new Dirent(
        kind,
        basename(found),
        found.includes('/') ? join(path, dirname(found)) : path,
      );
    }),
  );

function statsOf(syscall: 'stat' | 'lstat', path: string, { bigint = false } = {}) {
  if (bigint) refuse('The option bigint', syscall, ['only numbers, such as mtimeMs']);
  return operate({ syscall, path }, (absolute) => new Stats(call(syscall, absolute)));
}

export const stat = (path: string, options?: object) => statsOf('stat', path, options);

export const lstat = (path: string, options?: object) => statsOf('lstat', path, options);

export const realpath = (path: string) =>
  operate({ syscall: 'realpath', path }, (absolute) => call('realpath', absolute));

export const readlink = (path: string) =>
  operate({ syscall: 'readlink', path }, (absolute) => call('readlink', absolute));

export const access = (path: string, wanted = constants.F_OK) =>
  operate({ syscall: 'access', path }, (absolute) => {
    const ownerMay = call('stat', absolute).mode >> 6;
    if ((ownerMay & wanted) !== wanted) throw failure('EACCES');
  });

export const chmod = (path: string, mode: number) =>
  operate({ syscall: 'chmod', path }, (absolute) => call('chmod', absolute, mode));

export const unlink = (path: string) =>
  operate({ syscall: 'unlink', path }, (absolute) => call('remove', absolute, false));

export const rm = (path: string, { recursive = false, force = false } = {}) =>
  operate({ syscall: 'lstat', path }, (absolute) => {
    if (force && !exists(absolute)) return;
    if (!recursive && call('lstat', absolute).kind === 'directory') {
      const message = `Path is a directory: rm returned EISDIR (is a directory) ${path}`;
      throw nodeError(message, { code: 'ERR_FS_EISDIR', name: 'SystemError', syscall: 'rm', path });
    }
    call('remove', absolute, recursive);
  });

export const rename = (path: string, dest: string) =>
  operate({ syscall: 'rename', path, dest }, (absolute) => call('rename', absolute, locate(dest)));
