import { writeCommit } from 'isomorphic-git';
import { resolve } from 'pathe';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Options } from '../../../shell-syntax/options.ts';
import type { Invocation } from '../../program.ts';
import { compare, findRenames } from '../changes.ts';
import type { Subcommand } from '../command.ts';
import { formatDate } from '../dates/format.ts';
import { parseDate } from '../dates/parse.ts';
import { fatal, GitError, notModelled } from '../errors.ts';
import { nameAndEmail, parseAuthor, signatureOf } from '../identity.ts';
import { parseOptions } from '../options.ts';
import { showChanges } from '../output/changes.ts';
import { longStatus } from '../output/status.ts';
import { Pathspec } from '../pathspec.ts';
import { readHead, updateHead, type Head } from '../refs.ts';
import { Repository, type Commit } from '../repository.ts';
import { readStatus } from '../status.ts';
import { abbreviate, lines, subjectOf, tidyMessage } from '../text.ts';
import { commitTree, readIndex, storeTree, writeIndex } from '../tree.ts';
import { stage } from '../worktree.ts';

const OPTIONS = {
  message: '-m= --message=',
  file: '-F= --file=',
  all: '-a --all',
  quiet: '-q --quiet',
  allowEmpty: '--allow-empty',
  author: '--author=',
  date: '--date=',
  amend: '--amend',
  noEdit: '--no-edit',
  noVerify: '-n --no-verify',
};

type CommitOptions = Options<keyof typeof OPTIONS>;

const EMPTY_AMENDMENT = [
  'You asked to amend the most recent commit, but doing so would make',
  'it empty. You can repeat your command with --allow-empty, or you can',
  'remove the commit entirely with "git reset HEAD^".',
];

function typedMessage(options: CommitOptions, { stdin, cwd, workspace }: Invocation) {
  const file = options.value('file');
  if (file === undefined) {
    return options.has('message') ? options.values('message').join('\n\n') : undefined;
  }
  if (options.has('message')) throw fatal("options '-m' and '-F' cannot be used together");
  if (file === '-') return stdin;
  if (!workspace.files.stat(resolve(cwd, file))) {
    throw fatal(`could not read log file '${file}': No such file or directory`);
  }
  return workspace.files.readText(resolve(cwd, file));
}

function finalMessage(message: string | undefined): string {
  if (message === undefined) {
    throw notModelled('writing a commit message in an editor', 'Give the message with -m.');
  }
  const text = tidyMessage(message);
  if (!text) throw new GitError('Aborting commit due to empty commit message.', 1);
  return `${text}\n`;
}

/** Git hooks are not modelled. One might have rejected this commit, so the commit is refused. */
function refuseHooks(repo: Repository): void {
  for (const hook of ['pre-commit', 'commit-msg']) {
    if ((repo.files.stat(repo.absolute(`.git/hooks/${hook}`))?.mode ?? 0) & 0o100) {
      throw notModelled(`running the ${hook} hook`, 'Use --no-verify to commit without it.');
    }
  }
}

/**
 * Returns the files to commit, and the index afterwards. If paths are named, only they are
 * committed.
 */
async function gather(repo: Repository, options: CommitOptions, head?: string) {
  const paths = allOperands(options);
  if (paths.length > 0 && options.has('all')) {
    throw fatal(`paths '${paths[0]} ...' with -a does not make sense`);
  }
  const index = await readIndex(repo);
  if (options.has('all')) await stage(repo, index, [...index.keys()]);
  if (paths.length === 0) return { index, files: index };

  const files = await commitTree(repo, head);
  const chosen = new Pathspec(repo, paths).selectKnown([...index.keys(), ...files.keys()]);
  await stage(repo, index, chosen);
  await stage(repo, files, chosen);
  return { index, files };
}

function heading({ branch = 'detached HEAD', oid }: Head, made: Commit, showDate: boolean): string {
  const place = oid ? branch : `${branch} (root-commit)`;
  const author = nameAndEmail(made.author);
  return lines([
    `[${place} ${abbreviate(made.oid)}] ${subjectOf(made.message)}`,
    ...(author === nameAndEmail(made.committer) ? [] : [` Author: ${author}`]),
    ...(showDate ? [` Date: ${formatDate(made.author, 'default', 0)}`] : []),
  ]);
}

export const commit: Subcommand = async (invocation) => {
  const options = parseOptions('commit', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  if (!options.has('noVerify')) refuseHooks(repo);
  const head = await readHead(repo);
  if (options.has('amend') && !head.oid) throw fatal('You have nothing to amend.');
  const amended = options.has('amend') && head.oid ? await repo.commit(head.oid) : undefined;
  const parent = amended?.parent ?? (head.oid ? [head.oid] : []);

  const { index, files } = await gather(repo, options, head.oid);
  const changes = compare(await commitTree(repo, parent[0]), files);
  if (changes.length === 0 && !options.has('allowEmpty')) {
    const status = await readStatus(repo);
    if (!amended)
      return {
        stdout: await longStatus(repo, status, { whenEmpty: 'Initial commit' }),
        exitCode: 1,
      };
    const stdout = await longStatus(repo, { ...status, staged: [] }, { closing: ['No changes'] });
    return { stdout, stderr: lines(EMPTY_AMENDMENT), exitCode: 1 };
  }

  const [who, when] = [options.value('author'), options.value('date')];
  const author = {
    ...(amended?.author ?? (await signatureOf('AUTHOR', repo, invocation))),
    ...(who !== undefined && parseAuthor(who)),
    ...(when !== undefined && parseDate(when, invocation.workspace.clock.now())),
  };
  const committer = await signatureOf('COMMITTER', repo, invocation);
  const kept = options.has('noEdit') ? amended?.message : undefined;
  const message = finalMessage(typedMessage(options, invocation) ?? kept);
  const content = { message, parent, author, committer, tree: await storeTree(repo, files) };
  const oid = await writeCommit({ ...repo.store, commit: content });
  await writeIndex(repo, index);
  const kind = amended ? 'commit (amend)' : head.oid ? 'commit' : 'commit (initial)';
  await updateHead(repo, invocation, oid, `${kind}: ${message.split('\n')[0]}`);

  if (options.has('quiet')) return {};
  const renamed = await findRenames(repo, changes);
  const totals = await showChanges(repo, renamed, { parts: ['shortStat', 'summary'] });
  return { stdout: heading(head, { ...content, oid }, Boolean(amended ?? when)) + totals };
};
