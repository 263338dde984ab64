// Groups the stored items as a learner thinks of them: one row for an exercise, with its runs, its
// drafts and its earlier work.
import { DRAFTS_PREFIX } from '../../storage/drafts.ts';
import { EARLIER_SUFFIX } from '../../storage/earlier-values.ts';
import { HARNESS_KEY } from '../../storage/harness-file.ts';
import type { Item } from '../../storage/item.ts';
import { originalOf } from '../../storage/link/names.ts';
import { PERMISSIONS_KEY } from '../../storage/permissions-page.ts';
import { PROGRESS_KEY } from '../../storage/progress.ts';
import { TRACE_PREFIX } from '../../storage/trace/saved-trace.ts';
import { exerciseOf } from '../../storage/workspace/names.ts';
import { siteUrl } from '../url.ts';
import { sizeOf } from './items.ts';

export interface Place {
  label: string;
  href?: string;
}

/** Where each owner of stored work is in the course, by its id. */
export type Places = Record<string, Place>;

export interface Row extends Place {
  id: string;
  bytes: number;
  items: Item[];
}

function ownerOf({ name }: Item): string {
  const key = name.endsWith(EARLIER_SUFFIX) ? name.slice(0, -EARLIER_SUFFIX.length) : name;
  if (key === PROGRESS_KEY) return 'progress';
  if (key.startsWith(PERMISSIONS_KEY)) return key.replace(PERMISSIONS_KEY, 'permissions');
  if (key === HARNESS_KEY) return 'harness';
  return key.startsWith(DRAFTS_PREFIX) ? key.slice(DRAFTS_PREFIX.length) : (exerciseOf(key) ?? key);
}

export function placeOf(item: Item, places: Places): Place {
  const owner = ownerOf(item);
  if (item.store === 'database' && owner.startsWith(TRACE_PREFIX)) {
    const href = siteUrl(`/traces/?saved=${encodeURIComponent(owner.slice(TRACE_PREFIX.length))}`);
    return { label: `Trace: ${Object(item.value).title}`, href };
  }
  const original = places[originalOf(owner) ?? ''];
  if (original) return { label: `${original.label}: a copy from a link` };
  return places[owner] ?? { label: owner };
}

/** The largest comes first, since that is what a learner who is short of room looks for. */
export function rowsOf(items: Item[], places: Places): Row[] {
  const rows = new Map<string, Row>();
  for (const item of items) {
    const id = ownerOf(item);
    const row = rows.get(id) ?? { ...placeOf(item, places), id, bytes: 0, items: [] };
    row.bytes += sizeOf(item);
    row.items.push(item);
    rows.set(id, row);
  }
  return [...rows.values()].sort((a, b) => b.bytes - a.bytes);
}
