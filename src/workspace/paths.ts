import { resolve } from 'pathe';

export const HOME = '/home/user';
/** Where a tool puts output that is too long to return. The model may read it without asking. */
export const SAVED_OUTPUT_DIRECTORY = '/tmp/tool-output';

/** Makes a path absolute as the tools do: `~` is home, and the rest is relative to `cwd`. */
export function resolvePath(cwd: string, path: string): string {
  return resolve(cwd, path.replace(/^~(?=\/|$)/, HOME));
}

/** Whether `path` is `directory` or lies beneath it. Both are absolute and normalised. */
export function isWithin(directory: string, path: string): boolean {
  return path === directory || path.startsWith(directory === '/' ? '/' : `${directory}/`);
}

/**
 * Shortens a path for display. It is relative if it is inside `directory`, and otherwise absolute.
 */
export function displayPath(directory: string, path: string): string {
  return isWithin(directory, path) ? path.slice(directory.length).replace(/^\//, '') || '.' : path;
}
