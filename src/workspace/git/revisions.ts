import { Errors, expandOid, findMergeBase } from 'isomorphic-git';
import type { Arguments } from '../../shell-syntax/arguments.ts';
import { fatal, notModelled } from './errors.ts';
import { checkNoOptionAfter } from './options.ts';
import { Pathspec } from './pathspec.ts';
import { readCheckouts, readReflog, STASH_REF } from './reflog.ts';
import { fullRefName, readBranch, readHead, readRef } from './refs.ts';
import type { Repository } from './repository.ts';
import { upstreamRef } from './upstream.ts';

/** One revision argument: `a`, `^a`, `a..b` or `a...b`. */
export type Revision =
  { kind: 'commit' | 'not'; oid: string } | { kind: '..' | '...'; from: string; oid: string };

export type Operands = Omit<Arguments, 'options'>;

const SEPARATOR_ADVICE =
  "Use '--' to separate paths from revisions, like this:\n" +
  "'git <command> [<revision>...] -- [<file>...]'";

export const ambiguous = (
  text: string,
  reason = 'unknown revision or path not in the working tree.',
) => fatal(`ambiguous argument '${text}': ${reason}\n${SEPARATOR_ADVICE}`);

/** Without `--` before it, a path must exist or be a pattern. */
export const couldBePath = (repo: Repository, text: string) =>
  repo.exists(text) || /^:|[*?[]/.test(text);

/** The error for `revision:path`, if `place` has no such file. */
export function missingPath(repo: Repository, path: string, place: string) {
  const isOnDisk = repo.files.lstat(repo.absolute(path)) !== undefined;
  return fatal(
    `path '${path}' ${isOnDisk ? 'exists on disk, but not' : 'does not exist'} in ${place}`,
  );
}

/** Replaces `-` or `@{-2}` with the branch or commit that was checked out then, if there was one. */
export function expandPreviousBranch(repo: Repository, text: string): string {
  const name = text === '-' ? '@{-1}' : text;
  const [, back] = /^@\{-(\d+)\}$/.exec(name) ?? [];
  return back ? (readCheckouts(repo)[Number(back) - 1]?.left ?? name) : name;
}

/** Replaces a name such as `@{u}` or `main@{upstream}` with the ref that the branch tracks. */
async function expandUpstream(repo: Repository, text: string): Promise<string> {
  const [, name] = /^(.*)@\{(?:u|upstream)\}$/i.exec(text) ?? [];
  if (name === undefined) return text;
  const branch = name && name !== 'HEAD' ? name : (await readHead(repo)).branch;
  if (!branch) throw fatal('HEAD does not point to a branch');
  const ref = await upstreamRef(repo, branch);
  if (ref) return ref;
  if (!(await readBranch(repo, branch))) throw fatal(`no such branch: '${branch}'`);
  throw fatal(`no upstream configured for branch '${branch}'`);
}

/** Spells out `@`, `@{-1}` and `@{u}`. */
export const expandName = async (repo: Repository, typed: string) =>
  typed === '@' ? 'HEAD' : expandUpstream(repo, expandPreviousBranch(repo, typed));

/** Resolves a name with a selector, such as `HEAD@{1}` or `stash@{0}`. */
async function resolveSelector(repo: Repository, name: string, selector: string) {
  if (!name && /^-\d+$/.test(selector)) return undefined;
  if (!/^\d+$/.test(selector) || !/^(HEAD|(refs\/)?stash)$/.test(name)) {
    throw notModelled(`the revision syntax of '${name}@{${selector}}'`);
  }
  const entries = readReflog(repo, name === 'HEAD' ? name : STASH_REF);
  const entry = entries[Number(selector)];
  if (entry || entries.length === 0) return entry?.to;
  throw fatal(`log for '${name}' only has ${entries.length} entries`);
}

async function resolveId(repo: Repository, id: string): Promise<string | undefined> {
  try {
    // A full id is not looked up, because git knows the empty tree's without having stored it.
    const oid = id.length === 40 ? id : await expandOid({ ...repo.store, oid: id });
    return (await repo.commit(oid)).oid;
  } catch (error) {
    if (error instanceof Errors.ObjectTypeError) {
      throw notModelled(`naming a file or a tree by its id ('${id}')`);
    }
    if (error instanceof Errors.NotFoundError) return undefined;
    throw error;
  }
}

async function resolveName(repo: Repository, typed: string): Promise<string | undefined> {
  const name = await expandName(repo, typed);
  const [, base = '', selector] = /^(.*)@\{(.*)\}$/.exec(name) ?? [];
  if (selector !== undefined) return resolveSelector(repo, base, selector);
  const ref = await fullRefName(repo, name);
  const oid = ref && (await readRef(repo, ref));
  if (oid) return (await repo.commit(oid)).oid;
  return /^[\da-f]{4,40}$/i.test(name) ? resolveId(repo, name.toLowerCase()) : undefined;
}

/** The commit that text such as `main`, `v1`, `HEAD~2` or `1a2b3c^` names, if any. */
export async function resolveCommit(repo: Repository, typed: string): Promise<string | undefined> {
  const text = typed.replace(/\^\{(commit)?\}/g, '^0');
  if (/\^[{!@-]/.test(text)) throw notModelled(`the revision syntax of '${typed}'`);
  const [, name = '', steps = ''] = /^([^~^]*)((?:[~^]\d*)*)$/.exec(text) ?? [];
  let oid = await resolveName(repo, name);
  for (const [, step, digits] of steps.matchAll(/([~^])(\d*)/g)) {
    const number = Number(digits || 1);
    const [generations, parent] = step === '~' ? [number, 0] : [Math.min(number, 1), number - 1];
    for (let done = 0; oid && done < generations; done++) {
      oid = (await repo.commit(oid)).parent[parent];
    }
  }
  return oid;
}

export async function mergeBase(repo: Repository, a: string, b: string) {
  const [base]: (string | undefined)[] = await findMergeBase({ ...repo.store, oids: [a, b] });
  return base;
}

export async function parseRevision(repo: Repository, text: string): Promise<Revision | undefined> {
  const [, left, dots, right] = /^(.*?)(\.{2,3})(.*)$/.exec(text) ?? [];
  if (dots && text !== '..') {
    const from = await resolveCommit(repo, left || 'HEAD');
    const oid = await resolveCommit(repo, right || 'HEAD');
    return from && oid ? { kind: dots === '..' ? '..' : '...', from, oid } : undefined;
  }
  const oid = await resolveCommit(repo, text.replace(/^\^/, ''));
  return oid ? { kind: text.startsWith('^') ? 'not' : 'commit', oid } : undefined;
}

/**
 * Splits operands into revisions and paths. Without `--`, the paths begin at the first
 * non-revision.
 */
export async function revisionsAndPaths(
  repo: Repository,
  { operands, afterDashes: paths, args = [] }: Operands & { args?: string[] },
) {
  const revisions: Revision[] = [];
  for (const text of operands) {
    const revision = await parseRevision(repo, text);
    const [, commit] = /^([^:]+):/.exec(text) ?? [];
    if (commit && (await resolveCommit(repo, commit))) {
      throw notModelled(`naming a file as '${text}' here`, "Put its path after '--'.");
    }
    if (!revision && paths) throw fatal(`bad revision '${text}'`);
    if (!revision) break;
    if (!paths && repo.exists(text)) throw ambiguous(text, 'both revision and filename');
    revisions.push(revision);
  }
  const rest = operands.slice(revisions.length);
  const unknown = rest.find((text) => !couldBePath(repo, text));
  if (unknown !== undefined) throw ambiguous(unknown);
  checkNoOptionAfter(args, rest[0]);
  return { revisions, pathspec: new Pathspec(repo, paths ?? rest) };
}
