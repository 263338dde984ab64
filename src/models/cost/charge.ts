// What a live request is counted as costing. The caps and the sandbox's footer both get their
// figure here, so they cannot disagree. Where a price is not known, the figure errs on the high side.
import table from '../../../content/reference/prices.json' with { type: 'json' };
import type { Usage } from '../../agent/messages.ts';
import { costOf, ratesFor, type Tokens } from './prices.ts';

/** A reason why a sum of dollars is not exact. */
export type Caveat =
  /** The price table has the model, but not one of its cache rates. */
  | 'missing-rate'
  | 'unknown-model'
  /** The API did not report all of a request's tokens, so some are estimated. */
  | 'estimated';

export interface Charge {
  dollars: number;
  caveats: Caveat[];
}

export const NO_CHARGE: Charge = { dollars: 0, caveats: [] };

export const addCharges = (a: Charge, b: Charge): Charge => ({
  dollars: a.dollars + b.dollars,
  caveats: [...new Set([...a.caveats, ...b.caveats])],
});

const highest = (kind: 'input' | 'output') =>
  Math.max(...Object.values(table.models).map((rates) => rates[kind]));
const HIGHEST_RATES: Tokens = { input: highest('input'), output: highest('output') };

/** No published rate for writing to the cache is more than this many times the rate for input. */
const HIGHEST_WRITE_FACTOR = 2;

/** The dollars for these tokens, with the most that it could be in place of each missing rate. */
export function boundOf(model: string, tokens: Tokens): Charge {
  const exact = costOf(model, tokens);
  if (exact !== undefined) return { dollars: exact, caveats: [] };

  const listed = ratesFor(model, tokens);
  const known = listed ?? HIGHEST_RATES;
  const write = HIGHEST_WRITE_FACTOR * known.input;
  const rates = { cacheRead: known.input, cacheWrite5m: write, cacheWrite1h: write, ...known };
  const kinds = ['input', 'output', 'cacheRead', 'cacheWrite5m', 'cacheWrite1h'] as const;
  return {
    dollars: kinds.reduce((sum, kind) => sum + ((tokens[kind] ?? 0) * rates[kind]) / 1e6, 0),
    caveats: [listed ? 'missing-rate' : 'unknown-model'],
  };
}

export function chargeFor(model: string, usage: Usage): Charge {
  const cacheWrite1h = usage.cache_creation?.ephemeral_1h_input_tokens ?? 0;
  const tokens = {
    input: usage.input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cache_read_input_tokens ?? 0,
    cacheWrite5m: (usage.cache_creation_input_tokens ?? 0) - cacheWrite1h,
    cacheWrite1h,
  };
  if (usage.local || Object.values(tokens).every((count) => count === 0)) return NO_CHARGE;
  const { dollars, caveats } = boundOf(model, tokens);
  return { dollars, caveats: usage.estimated ? [...caveats, 'estimated'] : caveats };
}
