import { isError } from '../../agent/result.ts';
import type { Row } from '../../traces/timeline.ts';

export interface Filter {
  search: string;
  tool: string;
  errorsOnly: boolean;
  /** The calls behind one of the census's findings, or those that some settings would stop. */
  selection?: { label: string; ids: string[] };
}

export const NO_FILTER: Filter = { search: '', tool: '', errorsOnly: false };

/** Returns the indexes of the rows to show. `matches` holds those that the search has found. */
export function filterRows(
  rows: readonly Row[],
  { tool, errorsOnly, selection }: Filter,
  matches: readonly number[] = [...rows.keys()],
): readonly number[] {
  if (!tool && !errorsOnly && !selection) return matches;
  const ids = selection && new Set(selection.ids);
  return matches.filter((index) => {
    const row = rows[index];
    if (row?.kind === 'stop') return row.reason === 'error' && !tool && !selection;
    if (row?.kind !== 'call') return false;
    const { id, name, result } = row.call;
    const hasFailed = result !== undefined && isError(result);
    return (!tool || name === tool) && (!ids || ids.has(id)) && (!errorsOnly || hasFailed);
  });
}

/** Whether a change of filter can only hide rows, as typing one more letter does. */
export function onlyNarrows(before: Filter, after: Filter): boolean {
  return (
    after.search.includes(before.search) &&
    (!before.tool || after.tool === before.tool) &&
    (!before.errorsOnly || after.errorsOnly) &&
    (!before.selection || after.selection === before.selection)
  );
}
