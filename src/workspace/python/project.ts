import { dirname, join, resolve } from 'pathe';
import type { Files } from '../files.ts';
import type { Invocation } from '../program.ts';
import type { ProcessOptions } from './host.ts';

/** The nearest file with one of these names, in `directory` or above it. */
export function findUp(files: Files, directory: string, names: string[]): string | undefined {
  const found = names.map((name) => join(directory, name)).find((path) => files.stat(path));
  return found ?? (directory === '/' ? undefined : findUp(files, dirname(directory), names));
}

/** The project counts as installed in editable mode, in an environment that is already active. */
export function processOptions({ cwd, env, workspace }: Invocation): ProcessOptions {
  const manifest = findUp(workspace.files, cwd, ['pyproject.toml']);
  const before = (env.get('PYTHONPATH') ?? '').split(':').filter(Boolean);
  return {
    cwd,
    env: Object.fromEntries(env),
    paths: {
      before: before.map((path) => resolve(cwd, path)),
      after: manifest ? [join(dirname(manifest), 'src')] : [],
    },
  };
}
