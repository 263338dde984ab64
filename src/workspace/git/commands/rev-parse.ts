import { Errors, readTree } from 'isomorphic-git';
import { basename, dirname, relative } from 'pathe';
import { isWithin } from '../../paths.ts';
import type { Subcommand } from '../command.ts';
import { fatal, GitError, notModelled } from '../errors.ts';
import { followSymbolicRef, fullRefName, readRef, shortRefName } from '../refs.ts';
import { Repository } from '../repository.ts';
import {
  ambiguous,
  couldBePath,
  expandName,
  mergeBase,
  missingPath,
  parseRevision,
  resolveCommit,
} from '../revisions.ts';
import { lines } from '../text.ts';

/** An option affects only the arguments after it, so these change as the arguments are read. */
interface Style {
  names?: 'short' | 'full';
  idLength?: number;
  /** Whether exactly one revision is expected. It is then printed last. */
  verify?: boolean;
  quiet?: boolean;
}

const MIN_ID_LENGTH = 4;

const asFolder = (path: string) => path && `${path}/`;

const isInGitDirectory = ({ store, cwd }: Repository) => isWithin(store.gitdir, cwd);

/** The options that ask about the repository. */
const QUESTIONS = new Map<string, (repo: Repository) => string | boolean>([
  ['--show-toplevel', ({ root }) => root],
  ['--show-prefix', ({ root, cwd }) => asFolder(relative(root, cwd))],
  ['--show-cdup', ({ root, cwd }) => asFolder(relative(cwd, root))],
  ['--git-dir', ({ root, cwd, store }) => (cwd === root ? '.git' : store.gitdir)],
  ['--git-common-dir', ({ cwd, store }) => relative(cwd, store.gitdir)],
  ['--absolute-git-dir', ({ store }) => store.gitdir],
  ['--is-inside-work-tree', () => true],
  ['--is-inside-git-dir', () => false],
  ['--is-bare-repository', () => false],
]);

function styleOf(option: string): Style {
  const short = /^--short(?:=(\d+))?$/.exec(option);
  if (short) return { verify: true, idLength: Math.max(Number(short[1] ?? 7), MIN_ID_LENGTH) };
  if (option === '--verify') return { verify: true };
  if (option === '-q' || option === '--quiet') return { quiet: true };
  if (option === '--abbrev-ref') return { names: 'short' };
  if (option === '--symbolic-full-name') return { names: 'full' };
  throw notModelled(`the option '${option}' of 'git rev-parse'`);
}

/** The id of a file or a directory in a commit. */
async function idAtPath(repo: Repository, commit: string, typed: string) {
  const path = repo.pathInCommit(typed).replace(/\/$/, '');
  if (!path) return (await repo.commit(commit)).tree;
  try {
    const filepath = path.includes('/') ? dirname(path) : '';
    const { tree } = await readTree({ ...repo.store, oid: commit, filepath });
    return tree.find((entry) => entry.path === basename(path))?.oid;
  } catch (error) {
    if (error instanceof Errors.NotFoundError || error instanceof Errors.ObjectTypeError)
      return undefined;
    throw error;
  }
}

/** The ids that one argument stands for. An id that is excluded from a range starts with `^`. */
async function idsOf(repo: Repository, text: string): Promise<string[] | undefined> {
  if (/^[\da-f]{40}$/.test(text)) return [text];
  if (text.startsWith(':')) throw notModelled(`the revision syntax of '${text}'`);
  const [, name, path = ''] = /^(.+?)(?:\^\{tree\}|:(.*))$/s.exec(text) ?? [];
  if (name) {
    const commit = await resolveCommit(repo, name);
    const oid = commit && (await idAtPath(repo, commit, path));
    return oid ? [oid] : undefined;
  }

  // An annotated tag has an id of its own, which is printed instead of its commit's.
  const ref = await fullRefName(repo, text);
  const target = ref && (await readRef(repo, ref));
  if (target) return [target];

  const revision = await parseRevision(repo, text);
  if (!revision) return undefined;
  if (revision.kind === '..') return [revision.oid, `^${revision.from}`];
  if (revision.kind === '...') {
    const base = await mergeBase(repo, revision.from, revision.oid);
    return [revision.oid, revision.from, ...(base ? [`^${base}`] : [])];
  }
  return [revision.kind === 'not' ? `^${revision.oid}` : revision.oid];
}

async function refNameOf(repo: Repository, text: string): Promise<string | undefined> {
  if (/^\^|\.\./.test(text)) throw notModelled(`printing the names in the range '${text}'`);
  const ref = await fullRefName(repo, await expandName(repo, text));
  return ref && followSymbolicRef(repo, ref);
}

async function present(repo: Repository, text: string, ids: string[], style: Style) {
  if (!style.names)
    return ids.map((id) => id.replace(/\w+/, (oid) => oid.slice(0, style.idLength)));
  const ref = await refNameOf(repo, text);
  if (!ref) return [];
  return [style.names === 'short' ? shortRefName(ref) : ref];
}

/** An argument that is no revision has to be a path. */
async function checkIsPath(repo: Repository, text: string): Promise<void> {
  if (couldBePath(repo, text)) return;
  const [, name, path = ''] = /^([^:]+):(.*)$/s.exec(text) ?? [];
  if (!name) throw ambiguous(text);
  if (!(await resolveCommit(repo, name))) throw fatal(`invalid object name '${name}'.`);
  throw missingPath(repo, repo.pathInCommit(path), `'${name}'`);
}

/** Yields each row as soon as it is known, because git prints those that come before an error. */
async function* answers(repo: Repository, args: string[]): AsyncGenerator<string> {
  let style: Style = {};
  const verified: { text: string; ids: string[] }[] = [];
  const notSingle = () => (style.quiet ? new GitError('', 1) : fatal('Needed a single revision'));

  for (const text of args) {
    const question = QUESTIONS.get(text);
    if (question) {
      if (isInGitDirectory(repo)) throw notModelled(`'git rev-parse ${text}' inside .git`);
      yield String(question(repo));
    } else if (text.startsWith('-')) {
      // Short names win over full ones, whichever option comes first.
      style = { ...style, ...styleOf(text), ...(style.names === 'short' && { names: 'short' }) };
    } else {
      const ids = await idsOf(repo, text);
      if (style.verify && ids?.length !== 1) throw notSingle();
      if (style.verify && ids) verified.push({ text, ids });
      else if (ids) yield* await present(repo, text, ids, style);
      else {
        yield text;
        await checkIsPath(repo, text);
      }
    }
  }
  if (!style.verify) return;
  const [only, another] = verified;
  if (!only || another) throw notSingle();
  yield* await present(repo, only.text, only.ids, style);
}

export const revParse: Subcommand = async (invocation) => {
  const repo = Repository.open(invocation);
  const rows: string[] = [];
  try {
    for await (const row of answers(repo, invocation.args)) rows.push(row);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return { ...error.toExit(), stdout: lines(rows) };
  }
  return { stdout: lines(rows) };
};
