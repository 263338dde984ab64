import { deleteRef, writeRef, writeTag } from 'isomorphic-git';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Options } from '../../../shell-syntax/options.ts';
import { exitWith, type Exit } from '../../exit.ts';
import type { Invocation } from '../../program.ts';
import type { Subcommand } from '../command.ts';
import { fatal, notModelled, usage } from '../errors.ts';
import { signatureOf } from '../identity.ts';
import { parseOptions } from '../options.ts';
import { matchesGlob } from '../pathspec.ts';
import { checkRoomForRef, isBranchName, readRef, readRefs, shortRefName } from '../refs.ts';
import { Repository } from '../repository.ts';
import { resolveCommit } from '../revisions.ts';
import { readAnnotation } from '../tags.ts';
import { abbreviate, byCodeUnit, lines, tidyMessage } from '../text.ts';

const OPTIONS = {
  list: '-l --list',
  messageLines: '-n[=1]',
  sort: '--sort=',
  annotate: '-a --annotate',
  message: '-m= --message=',
  force: '-f --force',
  delete: '-d --delete',
};

type TagOptions = Options<keyof typeof OPTIONS>;

const TAGS = 'refs/tags/';

const NAME_WIDTH = 15;

/** Padding each number makes `v1.9` sort before `v1.10`. */
const versionKey = (name: string) => name.replace(/\d+/g, (digits) => digits.padStart(20, '0'));

function sorted(names: string[], order = 'refname'): string[] {
  const [known, reversed, byVersion] = /^(-)?(v:|version:)?refname$/.exec(order) ?? [];
  if (!known) throw notModelled(`sorting tags by '${order}'`);
  const ascending = byVersion
    ? names.toSorted((a, b) => byCodeUnit(versionKey(a), versionKey(b)))
    : names;
  return reversed ? ascending.toReversed() : ascending;
}

async function list(repo: Repository, globs: string[], options: TagOptions): Promise<string> {
  const messageLines = options.value('messageLines');
  if (messageLines && messageLines !== '1')
    throw notModelled(`the option '-n${messageLines}' of 'git tag'`);
  const tags = await readRefs(repo, TAGS);
  const names = [...tags.keys()]
    .map(shortRefName)
    .filter((name) => globs.length === 0 || globs.some((glob) => matchesGlob(glob)(name)));
  const rows = sorted(names, options.value('sort')).map(async (name) => {
    if (!messageLines) return name;
    const { message } =
      (await readAnnotation(repo, TAGS + name)) ?? (await repo.commit(tags.get(TAGS + name) ?? ''));
    return `${name.padEnd(NAME_WIDTH)} ${message.split('\n')[0]}`;
  });
  return lines(await Promise.all(rows));
}

async function removeEach(repo: Repository, names: string[]): Promise<Exit> {
  const exit = exitWith(0);
  for (const name of names) {
    const oid = isBranchName(name) && (await readRef(repo, TAGS + name));
    if (oid) {
      await deleteRef({ ...repo.store, ref: TAGS + name });
      exit.stdout += `Deleted tag '${name}' (was ${abbreviate(oid)})\n`;
    } else {
      exit.stderr += `error: tag '${name}' not found.\n`;
      exit.exitCode = 1;
    }
  }
  return exit;
}

async function annotate(
  repo: Repository,
  invocation: Invocation,
  options: TagOptions,
  target: { tag: string; object: string },
) {
  // Unlike a commit's message, a tag's loses the lines that look like comments.
  const message = tidyMessage(
    options
      .values('message')
      .join('\n\n')
      .replace(/^#.*\n?/gm, ''),
  );
  if (!message) throw notModelled('an annotated tag with no message', 'Give the message with -m.');
  const tagger = await signatureOf('COMMITTER', repo, invocation);
  return writeTag({ ...repo.store, tag: { ...target, type: 'commit', tagger, message } });
}

async function create(
  repo: Repository,
  invocation: Invocation,
  options: TagOptions,
): Promise<string> {
  const [name = '', revision = 'HEAD', extra] = allOperands(options);
  if (extra !== undefined) throw fatal('too many arguments');
  const commit = await resolveCommit(repo, revision);
  if (!commit) throw fatal(`Failed to resolve '${revision}' as a valid ref.`);
  if (!isBranchName(name)) throw fatal(`'${name}' is not a valid tag name.`);
  if (await readAnnotation(repo, revision))
    throw notModelled('a tag of an annotated tag', `Name '${revision}^{}'.`);
  const ref = TAGS + name;
  const previous = await readRef(repo, ref);
  if (previous && !options.has('force')) throw fatal(`tag '${name}' already exists`);
  await checkRoomForRef(repo, ref);

  const isAnnotated = options.has('annotate') || options.has('message');
  const oid = isAnnotated
    ? await annotate(repo, invocation, options, { tag: name, object: commit })
    : commit;
  await writeRef({ ...repo.store, ref, value: oid, force: true });
  return previous && previous !== oid
    ? `Updated tag '${name}' (was ${abbreviate(previous)})\n`
    : '';
}

export const tag: Subcommand = async (invocation) => {
  const options = parseOptions('tag', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const names = allOperands(options);
  if (options.has('delete')) return removeEach(repo, names);
  const lists = names.length === 0 || options.has('list') || options.has('messageLines');
  if (lists && (options.has('annotate') || options.has('message') || options.has('force'))) {
    throw usage('git tag [-a | -s | -u <key-id>] [-f] [-m <msg> | -F <file>] [-e]');
  }
  return { stdout: await (lists ? list(repo, names, options) : create(repo, invocation, options)) };
};
