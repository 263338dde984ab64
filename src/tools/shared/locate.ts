import { dirname } from 'pathe';
import { ToolFailure } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';
import type { Stat } from '../../workspace/files.ts';
import { resolvePath } from '../../workspace/paths.ts';

export interface Located {
  /** The absolute path. Its symlinks are not resolved. */
  path: string;
  /** It is undefined if nothing exists at the path. */
  stat?: Stat;
}

/** Makes a path from the model absolute, and looks up what is there. */
export function locate(written: string, { workspace: { files }, state }: ToolContext): Located {
  const path = resolvePath(state.cwd, written);
  const stat = files.stat(path);
  if (stat) return { path, stat };

  let parent = dirname(path);
  while (!files.stat(parent)) parent = dirname(parent);
  if (files.stat(parent)?.kind === 'directory') return { path };
  throw new ToolFailure('other', `${parent} is a file, so nothing can be inside it.`);
}

export function locateExisting(written: string, context: ToolContext): Required<Located> {
  const { path, stat } = locate(written, context);
  if (!stat) throw notFound(path, context);
  return { path, stat };
}

export function locateDirectory(written: string, context: ToolContext): string {
  const { path, stat } = locateExisting(written, context);
  if (stat.kind === 'directory') return path;
  throw new ToolFailure('other', `${path} is a file. Give a directory as path, or use Read.`);
}

export function checkNotDirectory({ path, stat }: Located): void {
  if (stat?.kind !== 'directory') return;
  throw new ToolFailure('is-directory', `${path} is a directory. Name a file inside it.`);
}

export function notFound(path: string, { state }: ToolContext): ToolFailure {
  return new ToolFailure(
    'not-found',
    `There is nothing at ${path}. Check the spelling; relative paths start from ${state.cwd}.`,
  );
}
