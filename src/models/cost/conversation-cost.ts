import type { MeteredRequest } from './meter.ts';
import { costOf } from './prices.ts';

/** The shortest prompt that is cached. It is 512 to 4,096 tokens, by model. */
const SHORTEST_CACHED = 1024;

/**
 * What each request would cost under a model. With caching, a request reads what the same agent
 * sent last time and writes the rest. Undefined if a rate that this needs is unknown.
 */
export function costsOf(
  model: string,
  requests: readonly MeteredRequest[],
  caching: boolean,
): number[] | undefined {
  const cached = new Map<string | undefined, number>();
  const costs = requests.map(({ input, output, agent }) => {
    if (!caching || input < SHORTEST_CACHED) return costOf(model, { input, output });
    const cacheRead = Math.min(input, cached.get(agent) ?? 0);
    cached.set(agent, input);
    return costOf(model, { input: 0, output, cacheRead, cacheWrite5m: input - cacheRead });
  });
  return costs.every((cost) => cost !== undefined) ? costs : undefined;
}

export const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

export function runningTotals(values: readonly number[]): number[] {
  let total = 0;
  return values.map((value) => (total += value));
}
