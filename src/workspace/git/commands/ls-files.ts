import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Options } from '../../../shell-syntax/options.ts';
import type { Subcommand } from '../command.ts';
import { fatal } from '../errors.ts';
import { isIgnored } from '../ignore-rules.ts';
import { parseOptions } from '../options.ts';
import { Pathspec, unknownPathLine } from '../pathspec.ts';
import { Repository } from '../repository.ts';
import { lines, quotePath } from '../text.ts';
import { isSame, readIndex, type Version } from '../tree.ts';
import { findUntracked } from '../untracked.ts';
import { readWorktree } from '../worktree.ts';

const OPTIONS = {
  cached: '-c --cached',
  others: '-o --others',
  modified: '-m --modified',
  deleted: '-d --deleted',
  stage: '-s --stage',
  ignored: '-i --ignored',
  excludeStandard: '--exclude-standard',
  fullName: '--full-name',
  errorUnmatch: '--error-unmatch',
  nul: '-z',
};

type ListOptions = Options<keyof typeof OPTIONS>;

interface Entry {
  path: string;
  /** Missing for an untracked file. */
  version?: Version;
}

/** As in git, untracked files come first, and a file is listed once for each option that it fits. */
async function listEntries(repo: Repository, options: ListOptions): Promise<Entry[]> {
  const index = await readIndex(repo);
  const useIgnores = options.has('excludeStandard') && !options.has('ignored');
  const others = options.has('others') ? findUntracked(repo, index, { useIgnores }).files : [];
  const entries: Entry[] = others.map((path) => ({ path }));

  const readsFiles = options.has('modified') || options.has('deleted');
  const worktree = await readWorktree(repo, readsFiles ? index.keys() : []);
  const listsAll =
    options.has('cached') || options.has('stage') || !(readsFiles || options.has('others'));
  for (const [path, version] of index) {
    const reasons = [
      listsAll,
      options.has('deleted') && !worktree.has(path),
      options.has('modified') && !isSame(version, worktree.get(path)),
    ];
    entries.push(...reasons.filter(Boolean).map(() => ({ path, version })));
  }
  return options.has('ignored') ? entries.filter(({ path }) => isIgnored(repo, path)) : entries;
}

export const lsFiles: Subcommand = async (invocation) => {
  const options = parseOptions('ls-files', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  if (options.has('ignored') && !options.has('others') && !options.has('cached')) {
    throw fatal('ls-files -i must be used with either -o or -c');
  }
  if (options.has('ignored') && !options.has('excludeStandard')) {
    throw fatal('ls-files --ignored needs some exclude pattern');
  }

  const pathspec = Pathspec.belowCwd(repo, allOperands(options));
  const entries = (await listEntries(repo, options)).filter(({ path }) => pathspec.matches(path));
  const rows = entries.map(({ path, version }) => {
    const name = options.has('fullName') ? path : repo.relative(path);
    const details = options.has('stage') && version ? `${version.mode} ${version.oid} 0\t` : '';
    return details + (options.has('nul') ? `${name}\0` : `${quotePath(name)}\n`);
  });

  const stdout = rows.join('');
  const checks = options.has('errorUnmatch') && allOperands(options).length > 0;
  const unknown = checks ? pathspec.unmatched(entries.map(({ path }) => path)) : [];
  if (unknown.length === 0) return { stdout };
  const stderr = lines([...unknown.map(unknownPathLine), "Did you forget to 'git add'?"]);
  return { stdout, stderr, exitCode: 1 };
};
