import { listRemotes } from 'isomorphic-git';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Subcommand } from '../command.ts';
import { fatal, GitError, notModelled } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { isBranchName } from '../refs.ts';
import { Repository } from '../repository.ts';
import { readLocalSetting, writeLocalSetting } from '../settings.ts';
import { byCodeUnit, lines } from '../text.ts';

const OPTIONS = { verbose: '-v --verbose' };

const [NO_SUCH_REMOTE, REMOTE_EXISTS] = [2, 3];

async function list(repo: Repository, verbose: boolean): Promise<string> {
  const remotes = (await listRemotes(repo.store)).sort((a, b) => byCodeUnit(a.remote, b.remote));
  const rows = remotes.map(async ({ remote: name, url }) => {
    const pushUrl = (await readLocalSetting(repo, `remote.${name}.pushurl`)) ?? url;
    return verbose ? [`${name}\t${url} (fetch)`, `${name}\t${pushUrl} (push)`] : [name];
  });
  return lines((await Promise.all(rows)).flat());
}

/** Remotes can be listed and added, but there is no network over which to reach one. */
export const remote: Subcommand = async (invocation) => {
  const options = parseOptions('remote', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const [action, name, url, extra] = allOperands(options);
  if (action === undefined) return { stdout: await list(repo, options.has('verbose')) };

  const known = await readLocalSetting(repo, `remote.${name}.url`);
  if (action === 'get-url' && name !== undefined && url === undefined) {
    if (known === undefined) throw new GitError(`error: No such remote '${name}'`, NO_SUCH_REMOTE);
    return { stdout: `${known}\n` };
  }
  if (action === 'add' && name !== undefined && url !== undefined && extra === undefined) {
    if (known !== undefined)
      throw new GitError(`error: remote ${name} already exists.`, REMOTE_EXISTS);
    if (!isBranchName(name)) throw fatal(`'${name}' is not a valid remote name`);
    await writeLocalSetting(repo, `remote.${name}.fetch`, `+refs/heads/*:refs/remotes/${name}/*`);
    await writeLocalSetting(repo, `remote.${name}.url`, url);
    return {};
  }
  throw notModelled(`'git remote ${allOperands(options).join(' ')}'`);
};
