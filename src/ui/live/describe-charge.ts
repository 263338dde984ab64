import type { Caveat, Charge } from '../../models/cost/charge.ts';
import { dollars } from '../text/numbers.ts';

const EXPLANATIONS: Record<Caveat, string> = {
  'missing-rate':
    'The price table lacks a cache rate for a model that was used. It is counted at the most that it could be, so the real cost is likely to be lower.',
  'unknown-model':
    'The price table lacks a model that was used, so that is counted at the highest prices in the table.',
  estimated:
    'The API gave no final count for a reply, as when one is stopped, so its tokens are estimated from the text.',
};

/** The sum, with a word or a sign in front if it is not exact. */
export function formatCharge(charge: Charge): string {
  const sum = dollars(charge.dollars);
  if (charge.caveats.length === 0) return sum;
  const isUpperBound = charge.caveats.every((caveat) => caveat === 'missing-rate');
  return isUpperBound ? `at most ${sum}` : `≈ ${sum}`;
}

/** Says why a sum is not exact. It is empty for one that is. */
export const explainCharge = ({ caveats }: Charge): string =>
  caveats.map((caveat) => EXPLANATIONS[caveat]).join(' ');
