import ignore from 'ignore';
import { basename, dirname, join, relative } from 'pathe';
import { parse, TomlError } from 'smol-toml';
import { z } from 'zod';
import type { Files } from '../../files.ts';
import { findUp } from '../project.ts';
import { ProgramError } from './options.ts';

const strings = z.array(z.string());
const perFile = z.record(z.string(), strings).optional();

/**
 * The Ruff settings that name files, which are applied here because Ruff's WebAssembly has no disk.
 */
const schema = z.looseObject({
  exclude: strings.default(['.*/', 'venv', 'dist', 'node_modules', 'site-packages']),
  'extend-exclude': strings.default([]),
  src: strings.default(['.', 'src']),
  lint: z
    .looseObject({
      'per-file-ignores': perFile,
      isort: z.looseObject({ 'known-first-party': strings.default([]) }).prefault({}),
    })
    .prefault({}),
});

const manifest = z.object({
  project: z.object({ 'requires-python': z.string().optional() }).optional(),
  tool: z.object({ ruff: z.looseObject({}).optional() }).optional(),
});

function readTable(files: Files, path: string | undefined) {
  const table = path ? parse(files.readText(path)) : {};
  if (!path?.endsWith('pyproject.toml')) return schema.parse(table);
  const { project, tool } = manifest.parse(table);
  const minor = /[>~=]=\s*3\.(\d+)/.exec(project?.['requires-python'] ?? '')?.[1];
  return schema.parse({ ...(minor && { 'target-version': `py3${minor}` }), ...tool?.ruff });
}

export const badSettings = (cause: string) => new ProgramError(`ruff failed\n  Cause: ${cause}`);

export function readSettings(files: Files, cwd: string) {
  const path = findUp(files, cwd, ['.ruff.toml', 'ruff.toml', 'pyproject.toml']);
  const root = path ? dirname(path) : cwd;
  let settings: z.infer<typeof schema>;
  try {
    settings = readTable(files, path);
  } catch (error) {
    if (!(error instanceof TomlError || error instanceof z.ZodError)) throw error;
    const reason = error instanceof TomlError ? error.message : z.prettifyError(error);
    throw badSettings(`Failed to parse ${path}\n${reason}`);
  }

  const sources = settings.src.map((name) => join(root, name));
  const modules = sources.flatMap((it) =>
    files.stat(it)?.kind === 'directory' ? files.list(it) : [],
  );
  const names = modules.map((name) => basename(name, '.py')).filter((name) => /^\w+$/.test(name));
  settings.lint.isort['known-first-party'].push(...names);

  const matcher = (patterns: string[]) => {
    const rules = ignore({ ignorecase: false }).add(patterns);
    return (file: string) => {
      const name = relative(root, file);
      return ignore.isPathValid(name) && rules.ignores(name);
    };
  };
  const gitignore = join(root, '.gitignore');
  const untracked = files.stat(gitignore) ? files.readText(gitignore).split(/\r?\n/) : [];
  return {
    settings,
    isExcluded: matcher([...untracked, ...settings.exclude, ...settings['extend-exclude']]),
    /** Rules, or prefixes of rules, that are switched off for this file. */
    ignoredIn: (file: string) =>
      Object.entries(settings.lint['per-file-ignores'] ?? {}).flatMap(([pattern, rules]) =>
        matcher([pattern])(file) ? rules : [],
      ),
  };
}
