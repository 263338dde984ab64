// Holds what many requests were charged for, as rows of numbers. Objects would take far more
// memory, and far longer to send to another thread.
import type { ModelUsage } from './trace.ts';
import { withRoom } from './with-room.ts';

export interface Charges {
  usages: ModelUsage[];
  /** Whether the request's final counts were logged. */
  finished: boolean;
  isInTotals: boolean;
}

export interface ChargeTable {
  /** A row is `WIDTH` numbers: its flags, its model's index in `models`, and its five counts. */
  numbers: Float64Array;
  rows: number;
  models: string[];
  /** The usages after the first, such as an advisor's, of the few rows that have any. */
  further: Map<number, ModelUsage[]>;
}

const WIDTH = 7;
const [FINISHED, IN_TOTALS, FAST, HAS_USAGE] = [1, 2, 4, 8];

export const emptyTable = (room = 1): ChargeTable => ({
  numbers: new Float64Array(room * WIDTH),
  rows: 0,
  models: [],
  further: new Map(),
});

/** Replaces a row, or adds one at the end if none is given. */
export function setCharges(table: ChargeTable, charges: Charges, row = table.rows): void {
  if (row === table.rows) table.numbers = withRoom(table.numbers, ++table.rows * WIDTH);
  const { numbers, models, further } = table;
  const { usages, finished, isInTotals } = charges;
  const own = usages[0];
  const model = own?.model ?? '';
  const known = models.indexOf(model);
  let at = row * WIDTH;
  numbers[at++] =
    (finished ? FINISHED : 0) |
    (isInTotals ? IN_TOTALS : 0) |
    (own?.fast ? FAST : 0) |
    (own ? HAS_USAGE : 0);
  numbers[at++] = known === -1 ? models.push(model) - 1 : known;
  numbers[at++] = own?.input ?? 0;
  numbers[at++] = own?.output ?? 0;
  numbers[at++] = own?.cacheRead ?? 0;
  numbers[at++] = own?.cacheWrite5m ?? 0;
  numbers[at] = own?.cacheWrite1h ?? 0;
  if (usages.length > 1) further.set(row, usages.slice(1));
}

export function chargesAt({ numbers, models, further }: ChargeTable, row: number): Charges {
  const field = (index: number) => numbers[row * WIDTH + index] ?? 0;
  const has = (flag: number) => (field(0) & flag) !== 0;
  const own = {
    model: models[field(1)] ?? '',
    fast: has(FAST),
    input: field(2),
    output: field(3),
    cacheRead: field(4),
    cacheWrite5m: field(5),
    cacheWrite1h: field(6),
  };
  const others = further.get(row);
  const usages = others ? [own, ...others] : has(HAS_USAGE) ? [own] : [];
  return { usages, finished: has(FINISHED), isInTotals: has(IN_TOTALS) };
}
