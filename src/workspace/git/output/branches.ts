import { matchesGlob } from '../pathspec.ts';
import {
  branchRef,
  describeDetached,
  followSymbolicRef,
  readHead,
  readRefs,
  shortRefName,
} from '../refs.ts';
import type { Repository } from '../repository.ts';
import { abbreviate, lines, subjectOf } from '../text.ts';
import { readTracking, shortDistance } from './tracking.ts';

export interface BranchListing {
  local: boolean;
  remote: boolean;
  globs: string[];
  /** How many times `-v` was given. */
  verbosity: number;
}

interface Row {
  name: string;
  oid: string;
  isCurrent: boolean;
  /** Set for a local branch. */
  branch?: string;
  /** Set for a name such as `origin/HEAD`, which stands for another. */
  target?: string;
}

async function rowsOf(repo: Repository, { local, remote, globs }: BranchListing): Promise<Row[]> {
  const head = await readHead(repo);
  const rows: Row[] = [];
  if (local && !head.branch && head.oid && globs.length === 0) {
    const place = (await describeDetached(repo, head)) ?? 'no branch';
    rows.push({ name: `(${place})`, oid: head.oid, isCurrent: true });
  }
  for (const [ref, oid] of await readRefs(repo)) {
    const name = shortRefName(ref);
    if (globs.length > 0 && !globs.some((glob) => matchesGlob(glob)(name))) continue;
    if (local && ref === branchRef(name))
      rows.push({ name, oid, isCurrent: name === head.branch, branch: name });
    if (remote && ref.startsWith('refs/remotes/')) {
      const followed = followSymbolicRef(repo, ref);
      const target = followed === ref ? undefined : shortRefName(followed);
      rows.push({ name: local ? `remotes/${name}` : name, oid, isCurrent: false, target });
    }
  }
  return rows;
}

async function detailsOf(repo: Repository, row: Row, verbosity: number): Promise<string> {
  const tracking = await readTracking(repo, row);
  const parts = tracking ? [verbosity > 1 && tracking.upstream, shortDistance(tracking)] : [];
  const note = parts.filter(Boolean).join(': ');
  const { message } = await repo.commit(row.oid);
  return `${abbreviate(row.oid)} ${note && `[${note}] `}${subjectOf(message)}`;
}

export async function listBranches(repo: Repository, listing: BranchListing): Promise<string> {
  const { verbosity } = listing;
  const rows = await rowsOf(repo, listing);
  const width = verbosity > 0 ? Math.max(...rows.map(({ name }) => name.length)) : 0;
  const texts = rows.map(async (row) => {
    const label = `${row.isCurrent ? '*' : ' '} ${row.name.padEnd(width)}`;
    if (row.target) return `${label} -> ${row.target}`;
    return verbosity > 0 ? `${label} ${await detailsOf(repo, row, verbosity)}` : label;
  });
  return lines(await Promise.all(texts));
}
