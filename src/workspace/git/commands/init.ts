import { init as createRepository } from 'isomorphic-git';
import { resolve } from 'pathe';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Subcommand } from '../command.ts';
import { fatal } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { isBranchName } from '../refs.ts';
import { Repository } from '../repository.ts';

const OPTIONS = { quiet: '-q --quiet', branch: '-b= --initial-branch=' };

const CONFIG = '[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n';

export const init: Subcommand = async ({ args, cwd, workspace: { files } }) => {
  const options = parseOptions('init', args, OPTIONS);
  const [directory = '.', extra] = allOperands(options);
  if (extra !== undefined) throw fatal('git init takes one directory');
  const branch = options.value('branch');
  const defaultBranch = branch ?? 'main';
  if (!isBranchName(defaultBranch)) throw fatal(`invalid initial branch name: '${branch}'`);

  const repo = new Repository(files, files.realpath(resolve(cwd, directory)));
  const existed = files.stat(repo.absolute('.git/HEAD')) !== undefined;
  if (!existed) {
    files.mkdir(repo.store.gitdir, { parents: true });
    await createRepository({ ...repo.store, dir: repo.root, defaultBranch, noHooks: true });
    // Replace the config that isomorphic-git writes, because it ignores executable bits, symlinks
    // and letter case.
    files.write(repo.absolute('.git/config'), CONFIG);
  }
  const outcome = existed ? 'Reinitialized existing' : 'Initialized empty';
  return {
    stdout: options.has('quiet') ? '' : `${outcome} Git repository in ${repo.store.gitdir}/\n`,
    stderr: existed && branch ? `warning: re-init: ignored --initial-branch=${branch}\n` : '',
  };
};
