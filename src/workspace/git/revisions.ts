import { Errors, expandOid, findMergeBase } from 'isomorphic-git';
import { resolve } from 'pathe';
import type { Options } from '../../shell-syntax/options.ts';
import { fatal, notModelled } from './errors.ts';
import { Pathspec } from './pathspec.ts';
import { readBranch, readHead } from './refs.ts';
import type { Repository } from './repository.ts';

/** One revision argument: `a`, `^a`, `a..b` or `a...b`. */
export type Revision =
  { kind: 'commit' | 'not'; oid: string } | { kind: '..' | '...'; from: string; oid: string };

const SEPARATOR_ADVICE =
  "Use '--' to separate paths from revisions, like this:\n" +
  "'git <command> [<revision>...] -- [<file>...]'";

async function resolveName(repo: Repository, name: string): Promise<string | undefined> {
  if (name === 'HEAD' || name === '@') return (await readHead(repo)).oid;
  const tip = await readBranch(repo, name.replace(/^(refs\/)?heads\//, ''));
  if (tip || !/^[\da-f]{4,40}$/i.test(name)) return tip;
  try {
    const oid = await expandOid({ ...repo.store, oid: name.toLowerCase() });
    return (await repo.commit(oid)).oid;
  } catch (error) {
    if (error instanceof Errors.ObjectTypeError) {
      throw notModelled(`naming a file or a tree by its id ('${name}')`);
    }
    if (error instanceof Errors.NotFoundError) return undefined;
    throw error;
  }
}

/** The commit that text such as `main`, `HEAD~2` or `1a2b3c^` names, if any. */
export async function resolveCommit(repo: Repository, text: string): Promise<string | undefined> {
  if (/[@^]\{|\^[!@-]/.test(text)) throw notModelled(`the revision syntax of '${text}'`);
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

async function parseRevision(repo: Repository, text: string): Promise<Revision | undefined> {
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
  { operands, afterDashes: paths }: Options<never>,
) {
  const exists = (text: string) => repo.files.lstat(resolve(repo.cwd, text)) !== undefined;
  const ambiguous = (text: string, reason: string) =>
    fatal(`ambiguous argument '${text}': ${reason}\n${SEPARATOR_ADVICE}`);

  const revisions: Revision[] = [];
  for (const text of operands) {
    const revision = await parseRevision(repo, text);
    if (!revision && paths) throw fatal(`bad revision '${text}'`);
    if (!revision) break;
    if (!paths && exists(text)) throw ambiguous(text, 'both revision and filename');
    revisions.push(revision);
  }
  const rest = operands.slice(revisions.length);
  const unknown = rest.find((text) => !exists(text) && !/^:|[*?[]/.test(text));
  if (unknown !== undefined) {
    throw ambiguous(unknown, 'unknown revision or path not in the working tree.');
  }
  return { revisions, pathspec: new Pathspec(repo, paths ?? rest) };
}
