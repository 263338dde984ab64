import { allOperands } from '../../../shell-syntax/arguments.ts';
import { findRemovable, removeAll } from '../cleanup.ts';
import type { Subcommand } from '../command.ts';
import { fatal, notModelled } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { pathInRepository, Pathspec } from '../pathspec.ts';
import { Repository } from '../repository.ts';
import { lines, quotePath } from '../text.ts';
import { readIndex } from '../tree.ts';
import { directoriesOf } from '../untracked.ts';

const OPTIONS = {
  force: '-f --force',
  dryRun: '-n --dry-run',
  directories: '-d',
  ignored: '-x',
  quiet: '-q --quiet',
};

export const clean: Subcommand = async (invocation) => {
  const options = parseOptions('clean', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  if (!options.has('force') && !options.has('dryRun')) {
    throw fatal(
      'clean.requireForce defaults to true and neither -i, -n, nor -f given; refusing to clean',
    );
  }
  if (options.values('force').length > 1)
    throw notModelled("removing nested repositories with 'git clean -ff'");
  const index = await readIndex(repo);
  const here = pathInRepository(repo, '.');
  if (here && !directoriesOf(index.keys()).has(here)) {
    throw notModelled(
      "'git clean' in an untracked directory",
      "Run it from the repository's root.",
    );
  }

  const typed = allOperands(options);
  const paths = findRemovable(repo, index, {
    pathspec: Pathspec.belowCwd(repo, typed),
    directories: options.has('directories') || typed.length > 0,
    ignored: options.has('ignored'),
  });
  if (!options.has('dryRun')) removeAll(repo, paths);
  const verb = options.has('dryRun') ? 'Would remove' : 'Removing';
  const rows = paths.map((path) => `${verb} ${quotePath(repo.relative(path))}`);
  return { stdout: options.has('quiet') ? '' : lines(rows) };
};
