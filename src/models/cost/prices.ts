import table from '../../../content/reference/prices.json' with { type: 'json' };

export interface Tokens {
  /** Input tokens that were neither read from the cache nor written to it. */
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite5m?: number;
  cacheWrite1h?: number;
}

/** Dollars for a million tokens of each kind. A rate that was not published is missing. */
type Rates = Tokens & { long?: Tokens & { above: number } };

const RATES = new Map<string, Rates>(Object.entries(table.models));
const KINDS = ['input', 'output', 'cacheRead', 'cacheWrite5m', 'cacheWrite1h'] as const;

export const PRICES_AS_OF = table.asOf;
export const PRICED_MODELS = [...RATES.keys()];

/** Scripted runs have no real model, so their cost is estimated at this model's prices. */
export const REFERENCE_MODEL = 'claude-sonnet-5-5';

/** The rates for one request, which may depend on the length of its prompt. */
export function ratesFor(model: string, tokens: Tokens): Tokens | undefined {
  const listed = RATES.get(model) ?? RATES.get(model.replace(/-\d{8}$/, ''));
  if (!listed?.long) return listed;
  const prompt = KINDS.reduce((sum, kind) => sum + (tokens[kind] ?? 0), 0) - tokens.output;
  return prompt > listed.long.above ? listed.long : listed;
}

/** The dollars for one request, or undefined if a rate that it needs is unknown. */
export function costOf(model: string, tokens: Tokens): number | undefined {
  const rates = ratesFor(model, tokens);
  if (!rates) return undefined;

  let dollars = 0;
  for (const kind of KINDS) {
    const [count, rate] = [tokens[kind], rates[kind]];
    if (!count) continue;
    if (rate === undefined) return undefined;
    dollars += (count * rate) / 1e6;
  }
  return dollars;
}
