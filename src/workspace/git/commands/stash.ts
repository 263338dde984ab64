import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Options } from '../../../shell-syntax/options.ts';
import { exitWith, type Exit } from '../../exit.ts';
import type { Invocation } from '../../program.ts';
import { compare, findRenames } from '../changes.ts';
import type { Subcommand } from '../command.ts';
import { fatal, notModelled } from '../errors.ts';
import { parseCount, parseOptions } from '../options.ts';
import { DIFF_OPTIONS, diffStyle, showChanges } from '../output/changes.ts';
import { longStatus } from '../output/status.ts';
import { Pathspec } from '../pathspec.ts';
import { Repository } from '../repository.ts';
import { applyStash } from '../stash/apply.ts';
import {
  checkIsListed,
  dropStash,
  findStash,
  keepStashes,
  listStashes,
  type Stash,
} from '../stash/entries.ts';
import { saveStash } from '../stash/save.ts';
import { readStatus } from '../status.ts';
import { OverwriteError } from '../switch-tree.ts';
import { lines } from '../text.ts';

const QUIET = { quiet: '-q --quiet' };
const UNTRACKED = { untracked: '-u --include-untracked' };
const SAVE_OPTIONS = {
  ...QUIET,
  ...UNTRACKED,
  message: '-m= --message=',
  keepIndex: '-k --keep-index',
};
const APPLY_OPTIONS = { ...QUIET, index: '--index' };

const UNMODELLED_ACTIONS = ['branch', 'create', 'store'];

async function stashChanges(
  invocation: Invocation,
  options: Options<keyof typeof SAVE_OPTIONS>,
  { message = options.value('message'), paths = [] }: { message?: string; paths?: string[] },
): Promise<Partial<Exit>> {
  const repo = Repository.open(invocation);
  const saved = await saveStash(repo, invocation, {
    message,
    pathspec: new Pathspec(repo, paths),
    includeUntracked: options.has('untracked'),
    keepIndex: options.has('keepIndex'),
  });
  const report = saved
    ? `Saved working directory and index state ${saved}`
    : 'No local changes to save';
  return { stdout: options.has('quiet') ? '' : `${report}\n` };
}

const push: Subcommand = (invocation) => {
  const options = parseOptions('stash push', invocation.args, SAVE_OPTIONS);
  return stashChanges(invocation, options, { paths: allOperands(options) });
};

/** The older spelling of `push`, whose operands are the message. */
const save: Subcommand = (invocation) => {
  const options = parseOptions('stash save', invocation.args, SAVE_OPTIONS);
  return stashChanges(invocation, options, {
    message: allOperands(options).join(' ') || undefined,
  });
};

const list: Subcommand = async (invocation) => {
  const options = parseOptions('stash list', invocation.args, { limit: '-n= -NUMBER=' });
  if (allOperands(options).length > 0) throw notModelled("an operand of 'git stash list'");
  const entries = listStashes(Repository.open(invocation)).slice(
    0,
    parseCount(options.value('limit')),
  );
  return { stdout: lines(entries.map(({ message }, at) => `stash@{${at}}: ${message}`)) };
};

const show: Subcommand = async (invocation) => {
  const options = parseOptions('stash show', invocation.args, {
    ...DIFF_OPTIONS,
    ...UNTRACKED,
    patch: '-p --patch',
  });
  const repo = Repository.open(invocation);
  const { base, worktree, untracked } = await findStash(repo, allOperands(options));
  const files = options.has('untracked') ? new Map([...worktree, ...untracked]) : worktree;
  // Any option of `git diff` makes a patch the default.
  const hasDiffOption = invocation.args.some((arg) => /^-(?!u$|-include-untracked$)/.test(arg));
  const style = diffStyle(options, { byDefault: hasDiffOption ? 'patch' : 'stat' });
  return { stdout: await showChanges(repo, await findRenames(repo, compare(base, files)), style) };
};

const drop: Subcommand = async (invocation) => {
  const options = parseOptions('stash drop', invocation.args, QUIET);
  const repo = Repository.open(invocation);
  const report = await dropStash(repo, await findStash(repo, allOperands(options)));
  return { stdout: options.has('quiet') ? '' : report };
};

const clear: Subcommand = async (invocation) => {
  if (invocation.args.length > 0) throw notModelled("an argument of 'git stash clear'");
  await keepStashes(Repository.open(invocation), []);
  return {};
};

/** If local changes are in the way, git's refusal is returned, since a status still follows it. */
async function tryToApply(repo: Repository, stash: Stash, restoreIndex: boolean): Promise<Exit> {
  try {
    return { ...exitWith(0), stdout: await applyStash(repo, stash, { restoreIndex }) };
  } catch (error) {
    if (!(error instanceof OverwriteError)) throw error;
    if (stash.untracked.size === 0 && !restoreIndex) return error.toExit();
    // Git would report the refusal, and still go on with the rest of the stash.
    throw notModelled('applying only part of a stash', 'Local changes are in the way of the rest.');
  }
}

async function bringBack(invocation: Invocation, action: 'apply' | 'pop'): Promise<Exit> {
  const options = parseOptions(`stash ${action}`, invocation.args, APPLY_OPTIONS);
  const repo = Repository.open(invocation);
  const stash = await findStash(repo, allOperands(options));
  if (action === 'pop') checkIsListed(stash);

  const exit = await tryToApply(repo, stash, options.has('index'));
  if (!options.has('quiet')) exit.stdout += await longStatus(repo, await readStatus(repo));
  if (action === 'apply') return exit;
  if (exit.exitCode === 0) {
    const report = await dropStash(repo, stash);
    if (!options.has('quiet')) exit.stdout += report;
  } else {
    exit.stdout += 'The stash entry is kept in case you need it again.\n';
  }
  return exit;
}

const ACTIONS = new Map<string, Subcommand>([
  ...Object.entries({ push, save, list, show, drop, clear }),
  ['apply', (invocation) => bringBack(invocation, 'apply')],
  ['pop', (invocation) => bringBack(invocation, 'pop')],
]);

export const stash: Subcommand = async (invocation) => {
  const [first = '', ...args] = invocation.args;
  const action = ACTIONS.get(first);
  if (action) return action({ ...invocation, args });
  if (UNMODELLED_ACTIONS.includes(first)) throw notModelled(`'git stash ${first}'`);

  const [stray] = parseOptions('stash', invocation.args, SAVE_OPTIONS).operands;
  if (stray === undefined) return push(invocation);
  throw fatal(
    `subcommand wasn't specified; 'push' can't be assumed due to unexpected token '${stray}'`,
  );
};
