import type { Subcommand } from '../command.ts';
import { fatal, notModelled } from '../errors.ts';
import { parseCount, parseOptions } from '../options.ts';
import { readReflog } from '../reflog.ts';
import { readHead } from '../refs.ts';
import { Repository } from '../repository.ts';
import { abbreviate, lines } from '../text.ts';

const OPTIONS = { limit: '-n= --max-count= -NUMBER=', ignored: '--oneline --no-color' };

export const reflog: Subcommand = async (invocation) => {
  const options = parseOptions('reflog', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const request = options.operands.join(' ');
  if (!/^(show|HEAD|show HEAD)?$/.test(request) || options.afterDashes?.length) {
    throw notModelled(`'git reflog ${invocation.args.join(' ')}'`, "Only HEAD's reflog is kept.");
  }
  const { branch, oid } = await readHead(repo);
  if (!oid) throw fatal(`your current branch '${branch}' does not have any commits yet`);

  // Renaming the current branch leaves an entry that leads to no commit. It counts, but is hidden.
  const rows = readReflog(repo, 'HEAD').flatMap(({ to, message }, at) =>
    /^0+$/.test(to) ? [] : [`${abbreviate(to)} HEAD@{${at}}: ${message}`],
  );
  return { stdout: lines(rows.slice(0, parseCount(options.value('limit')))) };
};
