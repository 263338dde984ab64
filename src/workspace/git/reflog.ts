// A reflog lists the commits that a ref has pointed at. Git keeps the list of stashes in one, and
// finds the previous branch in HEAD's. Only those two are written here, in git's own format.
import type { Invocation } from '../program.ts';
import { signatureLine, signatureOf } from './identity.ts';
import type { Repository } from './repository.ts';
import { lines } from './text.ts';

export const STASH_REF = 'refs/stash';

export type LoggedRef = 'HEAD' | typeof STASH_REF;

export interface ReflogEntry {
  from: string;
  to: string;
  /** Who moved the ref, and when. */
  signature: string;
  message: string;
}

const NO_COMMIT = '0'.repeat(40);

const pathOf = (repo: Repository, ref: LoggedRef) => repo.absolute(`.git/logs/${ref}`);

const lineOf = ({ from, to, signature, message }: ReflogEntry) =>
  `${from} ${to} ${signature}\t${message}`;

/** Newest first, so that the entry at index 2 is the one that `HEAD@{2}` names. */
export function readReflog(repo: Repository, ref: LoggedRef): ReflogEntry[] {
  const path = pathOf(repo, ref);
  const text = repo.files.stat(path) ? repo.files.readText(path) : '';
  return [...text.matchAll(/^(\w{40}) (\w{40}) ([^\t\n]*)\t?(.*)$/gm)]
    .map(([, from = '', to = '', signature = '', message = '']) => ({
      from,
      to,
      signature,
      message,
    }))
    .reverse();
}

/** Replaces a reflog. Each entry is made to start where the older one ended, as git expects. */
export function rewriteReflog(repo: Repository, ref: LoggedRef, entries: ReflogEntry[]): void {
  const path = pathOf(repo, ref);
  const linked = entries.map((entry, at) => ({ ...entry, from: entries[at + 1]?.to ?? NO_COMMIT }));
  if (linked.length > 0) repo.files.write(path, lines(linked.reverse().map(lineOf)));
  else if (repo.files.stat(path)) repo.files.remove(path);
}

export async function appendToReflog(
  repo: Repository,
  invocation: Invocation,
  ref: LoggedRef,
  { from = NO_COMMIT, to = NO_COMMIT, message }: { from?: string; to?: string; message: string },
): Promise<void> {
  const signature = signatureLine(await signatureOf('COMMITTER', repo, invocation));
  const line = lineOf({ from, to, signature, message: message.trim().replace(/\s+/g, ' ') });
  repo.files.write(pathOf(repo, ref), `${line}\n`, { parents: true, append: true });
}

/** The past checkouts, newest first: the name that each left, and the name and commit it went to. */
export function readCheckouts(repo: Repository) {
  return readReflog(repo, 'HEAD').flatMap(({ message, to: oid }) => {
    const [, left, target] = /^checkout: moving from (\S+) to (.+)/.exec(message) ?? [];
    return left && target ? [{ left, target, oid }] : [];
  });
}
