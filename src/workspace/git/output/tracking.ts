// Says how a branch stands against the one that it tracks.
import { ancestry } from '../history.ts';
import { readRef, shortRefName, type Head } from '../refs.ts';
import type { Repository } from '../repository.ts';
import { counted } from '../text.ts';
import { upstreamRef } from '../upstream.ts';

export interface Tracking {
  upstream: string;
  /** Missing if the upstream is gone. */
  distance?: { ahead: number; behind: number };
}

async function reachableFrom(repo: Repository, tip: string): Promise<Set<string>> {
  const oids = new Set<string>();
  for await (const { oid } of ancestry(repo, [tip])) oids.add(oid);
  return oids;
}

export async function readTracking(
  repo: Repository,
  { branch, oid }: Head,
): Promise<Tracking | undefined> {
  const ref = branch && (await upstreamRef(repo, branch));
  if (!ref || !oid) return undefined;
  const upstream = shortRefName(ref);
  const tip = await readRef(repo, ref);
  if (!tip) return { upstream };
  if (tip === oid) return { upstream, distance: { ahead: 0, behind: 0 } };
  const [ours, theirs] = [await reachableFrom(repo, oid), await reachableFrom(repo, tip)];
  const shared = [...ours].filter((commit) => theirs.has(commit)).length;
  return { upstream, distance: { ahead: ours.size - shared, behind: theirs.size - shared } };
}

/** For example, `ahead 1, behind 2`. It is empty if the two are level. */
export function shortDistance({ distance }: Tracking): string {
  if (!distance) return 'gone';
  return Object.entries(distance)
    .filter(([, count]) => count > 0)
    .map(([side, count]) => `${side} ${count}`)
    .join(', ');
}

/** The lines that `git status` and `git checkout` print. There are none without an upstream. */
export async function trackingLines(repo: Repository, head: Head): Promise<string[]> {
  const tracking = await readTracking(repo, head);
  if (!tracking) return [];
  const { upstream, distance } = tracking;
  if (!distance) {
    return [
      `Your branch is based on '${upstream}', but the upstream is gone.`,
      '  (use "git branch --unset-upstream" to fixup)',
    ];
  }
  const { ahead, behind } = distance;
  if (ahead && behind) {
    return [
      `Your branch and '${upstream}' have diverged,`,
      `and have ${ahead} and ${behind} different commits each, respectively.`,
      '  (use "git pull" to merge the remote branch into yours)',
    ];
  }
  if (ahead) {
    return [
      `Your branch is ahead of '${upstream}' by ${counted(ahead, 'commit')}.`,
      '  (use "git push" to publish your local commits)',
    ];
  }
  if (behind) {
    return [
      `Your branch is behind '${upstream}' by ${counted(behind, 'commit')}, and can be fast-forwarded.`,
      '  (use "git pull" to update your local branch)',
    ];
  }
  return [`Your branch is up to date with '${upstream}'.`];
}
