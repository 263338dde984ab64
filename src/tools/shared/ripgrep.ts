import { join } from 'pathe';
import { ToolFailure } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';
import { displayPath } from '../../workspace/paths.ts';

export interface SearchOutput {
  /** The lines that ripgrep printed. */
  lines: string[];
  /** Set if the sandbox ended the search early. */
  warning?: string;
}

const ERROR_EXIT = 2;

/** Runs ripgrep in `directory`, to which its globs and its results are relative. */
export async function search(
  args: string[],
  directory: string,
  { workspace }: ToolContext,
): Promise<SearchOutput> {
  const { ripgrep } = await import('../../workspace/ripgrep/index.ts');
  const { stdout, stderr, exitCode, stopped } = await ripgrep({ args, cwd: directory, workspace });
  if (exitCode === ERROR_EXIT && !stopped && stdout === '') {
    throw new ToolFailure('bad-pattern', `ripgrep could not run this search.\n${stderr.trimEnd()}`);
  }
  const lines = stdout.split(/\r?\n/).slice(0, -1);
  return { lines, ...(stopped && { warning: `[${stderr.trimEnd()}]` }) };
}

/** Sorts files by age, oldest first, and leaves out those that a rule hides from the model. */
export function oldestFirst(directory: string, names: string[], context: ToolContext): string[] {
  const { workspace, state } = context;
  return names
    .map((name) => join(directory, name))
    .filter((path) => !context.isHidden(path))
    .flatMap((path) => {
      const stat = workspace.files.stat(path);
      return stat ? { path, mtime: stat.mtime } : [];
    })
    .sort((a, b) => a.mtime - b.mtime)
    .map(({ path }) => displayPath(state.cwd, path));
}

/** ripgrep would match nothing for a glob that starts with `./`. */
export function globArgument(glob: string): string {
  return `--glob=${glob.replace(/^(\.\/)+/, '')}`;
}
