import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Subcommand } from '../command.ts';
import { failure, fatal, notModelled, usage } from '../errors.ts';
import { parseOptions } from '../options.ts';
import { Repository } from '../repository.ts';
import {
  checkIsHonoured,
  readGlobalSetting,
  readLocalSetting,
  readSetting,
  writeLocalSetting,
} from '../settings.ts';

const OPTIONS = { get: '--get', local: '--local', global: '--global' };

const found = (value?: string) =>
  value === undefined ? { exitCode: 1 } : { stdout: `${value}\n` };

export const config: Subcommand = async ({ args, workspace, cwd, env }) => {
  const options = parseOptions('config', args, OPTIONS);
  const [key, value, extra] = allOperands(options);
  if (key === undefined) throw usage('git config [<options>]');
  if (!key.includes('.')) throw failure(`key does not contain a section: ${key}`);
  if (extra !== undefined || (value !== undefined && options.has('get'))) {
    throw notModelled("a pattern for the value, in 'git config',");
  }
  if (options.has('global')) {
    if (value === undefined) return found(readGlobalSetting(key));
    throw notModelled('changing the global configuration', "Leave out '--global'.");
  }

  const repo = Repository.find(workspace.files, cwd);
  if (options.has('local') && !repo)
    throw fatal('--local can only be used inside a git repository');
  if (value === undefined) {
    return found(
      await (repo && options.has('local')
        ? readLocalSetting(repo, key)
        : readSetting(repo, env, key)),
    );
  }
  if (!repo) throw fatal('not in a git directory');
  checkIsHonoured(key, value);
  await writeLocalSetting(repo, key, value);
  return {};
};
