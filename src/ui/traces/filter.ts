import { isError } from '../../agent/result.ts';
import type { Row } from '../../traces/timeline.ts';

export interface Filter {
  search: string;
  tool: string;
  errorsOnly: boolean;
  ids?: ReadonlySet<string>;
}

function containsText(value: unknown, wanted: RegExp): boolean {
  if (typeof value === 'string') return wanted.test(value);
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.values(value).some((item) => containsText(item, wanted))
  );
}

/** Returns the indexes of the rows that match the filter. */
export function filterRows(
  rows: readonly Row[],
  { search, tool, errorsOnly, ids }: Filter,
): number[] {
  const wanted = search ? new RegExp(search.replace(/[^\w\s]/g, '\\$&'), 'i') : undefined;
  const passes = (row: Row) => {
    if (row.kind !== 'call')
      return !tool && !errorsOnly && !ids && (!wanted || ('text' in row && wanted.test(row.text)));
    const { id, name, input, result } = row.call;
    if (
      (tool && name !== tool) ||
      ids?.has(id) === false ||
      (errorsOnly && !(result && isError(result)))
    )
      return false;
    return !wanted || containsText([name, input, result?.output], wanted);
  };
  return rows.flatMap((row, index) => (passes(row) ? index : []));
}
