import { currentStack, invalidType, invalidValue, nodeError } from './errors.ts';
import { call, nextTurn } from './host.ts';
import { resolve } from './path.ts';
import { refuse } from './unavailable.ts';

const SYSTEM_ERRORS: Record<string, [errno: number, description: string]> = {
  ENOENT: [-2, 'no such file or directory'],
  EACCES: [-13, 'permission denied'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  EINVAL: [-22, 'invalid argument'],
  ENOSPC: [-28, 'no space left on device'],
  ENOTEMPTY: [-39, 'directory not empty'],
  ELOOP: [-40, 'too many symbolic links encountered'],
};

/** An error that `operate` words as Node does. */
export const failure = (code: string) => nodeError(code, { code });

export const codeOf = (error: unknown) =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

function requirePath(path: unknown): void {
  if (path instanceof URL) refuse('A URL as a path', 'A URL', ['pathname']);
  if (typeof path !== 'string')
    throw invalidType('path', 'of type string or an instance of Buffer or URL', path);
  if (path.includes('\0'))
    throw invalidValue('path', 'must be a string, Uint8Array, or URL without null bytes', path);
}

/** Makes a path absolute as Linux does: a `..` after a link climbs from where that link leads. */
export function locate(path: string): string {
  const names = path.split('/');
  const lastClimb = names.lastIndexOf('..');
  if (lastClimb < 1) return resolve(path);
  const from = locate(`${names.slice(0, lastClimb).join('/')}/`);
  return resolve(call('realpath', from), names.slice(lastClimb).join('/'));
}

interface Operation {
  syscall: string;
  path: string;
  dest?: string;
}

function systemError(
  code: string,
  operation: Partial<Operation>,
  stack: string,
): Error | undefined {
  const [errno, description] = SYSTEM_ERRORS[code] ?? [];
  if (!errno) return undefined;
  const { syscall, path, dest } = operation;
  const paths = [path, dest].filter((part) => part !== undefined).map((part) => ` '${part}'`);
  return nodeError(`${code}: ${description}, ${syscall}${paths.join(' ->')}`, {
    errno,
    code,
    ...operation,
    stack,
  });
}

/** Does some work on a file at the next turn. An error gets the stack of the program's call. */
export async function operate<Result>(
  operation: Operation,
  work: (absolute: string) => Result,
): Promise<Result> {
  requirePath(operation.path);
  const stack = currentStack();
  await nextTurn();
  try {
    if (operation.path === '') throw failure('ENOENT');
    return work(locate(operation.path));
  } catch (error) {
    const code = codeOf(error);
    // Linux lets a directory be opened for reading, so it is the read that fails, with no path.
    const reported =
      operation.syscall !== 'read'
        ? operation
        : code === 'EISDIR'
          ? { syscall: 'read' }
          : { ...operation, syscall: 'open' };
    throw systemError(code, reported, stack) ?? Object.assign(error as Error, { stack });
  }
}
