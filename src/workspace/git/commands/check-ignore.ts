import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Subcommand } from '../command.ts';
import { fatal, notModelled } from '../errors.ts';
import { testIgnoreRules } from '../ignore-rules.ts';
import { parseOptions } from '../options.ts';
import { pathInRepository, Pathspec } from '../pathspec.ts';
import { Repository } from '../repository.ts';
import { lines, quotePath } from '../text.ts';
import { readIndex } from '../tree.ts';

const OPTIONS = { verbose: '-v --verbose', quiet: '-q --quiet', noIndex: '--no-index' };

export const checkIgnore: Subcommand = async (invocation) => {
  const options = parseOptions('check-ignore', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const operands = allOperands(options);
  if (operands.length === 0) throw fatal('no path specified');
  if (options.has('quiet') && operands.length > 1)
    throw fatal('--quiet is only valid with a single pathname');
  if (options.has('quiet') && options.has('verbose'))
    throw fatal('cannot have both --quiet and --verbose');

  const tracked = options.has('noIndex') ? [] : [...(await readIndex(repo)).keys()];
  const rows = operands.flatMap((typed) => {
    if (new Pathspec(repo, [typed]).select(tracked).length > 0) return [];
    const path = pathInRepository(repo, typed);
    const isDirectory =
      typed.endsWith('/') || repo.files.lstat(repo.absolute(path))?.kind === 'directory';
    if (!path) return [];
    const { rule, unignored } = testIgnoreRules(repo, isDirectory ? `${path}/` : path);
    if (!options.has('verbose')) return rule ? [quotePath(typed)] : [];
    if (unignored)
      throw notModelled(`naming the '!' rule that keeps '${typed}'`, 'It is not ignored.');
    return rule ? [`${rule.mark}:${rule.pattern}\t${quotePath(typed)}`] : [];
  });
  return { stdout: options.has('quiet') ? '' : lines(rows), exitCode: Number(rows.length === 0) };
};
