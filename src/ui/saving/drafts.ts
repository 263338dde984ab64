import { DRAFTS_PREFIX, parseDrafts, serialiseDrafts, type Drafts } from '../../storage/drafts.ts';
import { useObserved } from '../observable.ts';
import { StoredValue } from './stored-value.ts';

export type StoredDrafts = StoredValue<Drafts>;

/** `owner` is the id of an exercise, or a like name for another part of a page. */
export const openDrafts = (
  owner: string,
  summarise?: (drafts: Drafts) => string,
  initial: Drafts = {},
): StoredDrafts =>
  new StoredValue({
    key: DRAFTS_PREFIX + owner,
    initial,
    parse: parseDrafts,
    serialise: serialiseDrafts,
    summarise,
  });

/** Like `useState`, for state that outlasts the page. Setting undefined goes back to `fallback`. */
export function useDraft<Value>(
  drafts: StoredDrafts,
  name: string,
  fallback: Value,
): [Value, (value: Value | undefined) => void] {
  const stored = useObserved(drafts).value[name] as Value | undefined;
  return [stored ?? fallback, (value) => drafts.change({ [name]: value })];
}
