import { estimateTokens } from '#src/models/cost/tokens.ts';

const file_path = 'src/orders.py';
const LINE = '    total += line.price * line.quantity\n';

/** One Edit covers this many neighbouring lines. A larger change takes several. */
export const LINES_PER_EDIT = 5;

export const writeCost = (lines: number) =>
  estimateTokens({ name: 'Write', input: { file_path, content: LINE.repeat(lines) } });

function editCost(lines: number): number {
  const text = LINE.repeat(lines);
  return estimateTokens({ name: 'Edit', input: { file_path, old_string: text, new_string: text } });
}

export function editsCost(changed: number): number {
  const rest = changed % LINES_PER_EDIT;
  const whole = Math.floor(changed / LINES_PER_EDIT) * editCost(LINES_PER_EDIT);
  return rest > 0 ? whole + editCost(rest) : whole;
}

/** The fewest changed lines for which one Write costs less than the Edits. */
export function breakEven(lines: number): number {
  let changed = 1;
  while (editsCost(changed) <= writeCost(lines)) changed++;
  return changed;
}
