import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Subcommand } from '../command.ts';
import { fatal, notModelled } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { Pathspec } from '../pathspec.ts';
import { Repository } from '../repository.ts';
import { lines } from '../text.ts';
import { readIndex, writeIndex } from '../tree.ts';
import { findUntracked } from '../untracked.ts';
import { stage } from '../worktree.ts';

const OPTIONS = {
  all: '-A --all',
  update: '-u --update',
  force: '-f --force',
  verbose: '-v --verbose',
};

const NOTHING_SPECIFIED = [
  'Nothing specified, nothing added.',
  "hint: Maybe you wanted to say 'git add .'?",
  'hint: Turn this message off by running',
  'hint: "git config advice.addEmptyPathspec false"',
];

const ignoredPathsError = (ignored: string[]) => [
  'The following paths are ignored by one of your .gitignore files:',
  ...ignored,
  'hint: Use -f if you really want to add them.',
  'hint: Turn this message off by running',
  'hint: "git config advice.addIgnoredFile false"',
];

export const add: Subcommand = async (invocation) => {
  const options = parseOptions('add', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const pathspec = new Pathspec(repo, allOperands(options));
  if (pathspec.isEmpty && !options.has('all') && !options.has('update')) {
    return { stderr: lines(NOTHING_SPECIFIED) };
  }

  const index = await readIndex(repo);
  const { files, ignored } = findUntracked(repo, index, { useIgnores: !options.has('force') });
  const paths = pathspec.select([...index.keys(), ...(options.has('update') ? [] : files)]);
  const missing = pathspec
    .unmatched([...index.keys(), ...files])
    .find(({ path }) => !repo.files.lstat(repo.absolute(path)));
  if (missing) throw fatal(`pathspec '${missing.text}' did not match any files`);
  const nested = paths.find((path) => path.endsWith('/'));
  if (nested) throw notModelled(`adding a repository within a repository ('${nested}')`);

  const updates = await stage(repo, index, paths);
  if (updates.size > 0) await writeIndex(repo, index);

  const report = [...updates].map(([path, version]) => `${version ? 'add' : 'remove'} '${path}'`);
  const refused = ignored
    .map((entry) => entry.replace(/\/$/, ''))
    .filter((entry) => pathspec.included.some(({ path }) => `${path}/`.startsWith(`${entry}/`)));
  return {
    stdout: options.has('verbose') ? lines(report) : '',
    ...(refused.length > 0 && { stderr: lines(ignoredPathsError(refused)), exitCode: 1 }),
  };
};
