import { readTag, type TagObject } from 'isomorphic-git';
import { fullRefName, readRef } from './refs.ts';
import type { Repository } from './repository.ts';

/** The tagger and message of the annotated tag with this name. Any other name has none. */
export async function readAnnotation(
  repo: Repository,
  name: string,
): Promise<TagObject | undefined> {
  const ref = await fullRefName(repo, name);
  const oid = ref && (await readRef(repo, ref));
  if (!oid || (await repo.commit(oid)).oid === oid) return undefined;
  return (await readTag({ ...repo.store, oid })).tag;
}
