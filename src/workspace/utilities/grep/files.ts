import { basename, resolve } from 'pathe';
import { childOf, isDirectory, STDIN } from '../input.ts';
import { anyGlob } from '../regex/glob.ts';
import type { UtilityCall } from '../utility.ts';
import type { GrepOptions } from './options.ts';

/** The files to search, named as grep prints them, and whether it does print them. */
export function filesToSearch(call: UtilityCall, operands: string[], options: GrepOptions) {
  const { has, values } = options;
  const { files } = call.workspace;
  const isRecursive = has('recursive') || has('followLinks');
  const isWanted = nameFilter(options);
  const isSkipped = anyGlob(values('excludeDirectory').map((glob) => glob.replace(/\/+$/, '')));

  /** `parents` holds the directories that are open, so that a link cannot lead round in a circle. */
  function* walk(name: string, parents: string[] = []): Generator<string> {
    if (name === STDIN) return yield name;
    if (!isRecursive || !isDirectory(call, name)) {
      if (isWanted(basename(name))) yield name;
      return;
    }
    const path = files.realpath(resolve(call.cwd, name));
    if (parents.includes(path) || (name !== '' && isSkipped(basename(name)))) return;
    for (const entry of files.list(path)) {
      const isLink = files.lstat(`${path}/${entry}`)?.kind === 'symlink';
      if (!isLink || has('followLinks')) yield* walk(childOf(name, entry), [...parents, path]);
    }
  }

  const roots = operands.length > 0 ? operands : [isRecursive ? '' : STDIN];
  const mayBeSeveral = roots.length > 1 || (isRecursive && isDirectory(call, roots[0] ?? ''));
  return {
    names: roots.flatMap((root) => [...walk(root)]),
    showsNames: !has('withoutName') && (has('withName') || mayBeSeveral),
  };
}

/** The last `--include` or `--exclude` that matches decides. If none does, the first one is reversed. */
function nameFilter({ given }: GrepOptions): (name: string) => boolean {
  const rules = given
    .filter(({ name }) => name === 'include' || name === 'exclude')
    .map(({ name, value }) => ({ includes: name === 'include', matches: anyGlob([value]) }));
  return (name) => rules.findLast(({ matches }) => matches(name))?.includes ?? !rules[0]?.includes;
}
