import fastMode from '../../content/reference/fast-mode.json' with { type: 'json' };
import { costOf } from '../models/cost/prices.ts';
import type { ModelUsage } from './trace.ts';

const FAST_MULTIPLIERS = new Map<string, number>(Object.entries(fastMode.multipliers));
const RELEASE_DATE = /-\d{8}$/;

/** The dollars for a logged request, or undefined if its price is unknown. */
export function costOfUsage(usage: ModelUsage): number | undefined {
  const standard = costOf(usage.model, usage);
  if (!usage.fast || standard === undefined) return standard;
  // The premium differs by model, so one that is not listed is not guessed.
  const multiplier = FAST_MULTIPLIERS.get(usage.model.replace(RELEASE_DATE, ''));
  return multiplier === undefined ? undefined : standard * multiplier;
}

/** Names the price that a request needs, for when it is unknown. */
export function priceNameOf({ model, fast }: ModelUsage): string {
  return `${model || 'unnamed'}${fast ? ' in fast mode' : ''}`;
}
