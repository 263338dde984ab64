import { expect, test } from 'vitest';
import table from '../../content/reference/prices.json' with { type: 'json' };
import { boundOf } from '../../src/models/cost/charge.ts';
import { explainCharge, formatCharge } from '../../src/ui/live/describe-charge.ts';

const million = (kind) => ({ input: 0, output: 0, [kind]: 1e6 });

test.each([
  ['claude-opus-5-6', 'cacheWrite5m', 5, []],
  ['claude-opus-5-6', 'cacheRead', 4, ['missing-rate']],
  ['claude-sonnet-5-6', 'cacheRead', 2, ['missing-rate']],
  ['claude-sonnet-5-6', 'cacheWrite5m', 4, ['missing-rate']],
  ['claude-sonnet-5-6', 'cacheWrite1h', 4, ['missing-rate']],
  ['claude-unheard-of', 'output', 75, ['unknown-model']],
  ['claude-unheard-of', 'cacheWrite5m', 30, ['unknown-model']],
])('%s counts a million %s tokens as $%d', (model, kind, dollars, caveats) => {
  expect(boundOf(model, million(kind))).toEqual({ dollars, caveats });
});

test('no published rate is above the bound that would stand in for it', () => {
  const everyRates = Object.values(table.models).flatMap((rates) => [rates, rates.long ?? rates]);
  for (const { input, cacheRead = 0, cacheWrite5m = 0, cacheWrite1h = 0, output } of everyRates) {
    expect(cacheRead).toBeLessThanOrEqual(input);
    expect(Math.max(cacheWrite5m, cacheWrite1h)).toBeLessThanOrEqual(2 * input);
    expect(input).toBeLessThanOrEqual(boundOf('unknown', million('input')).dollars);
    expect(output).toBeLessThanOrEqual(boundOf('unknown', million('output')).dollars);
  }
});

test.each([
  [[], '$0.12', /^$/],
  [['missing-rate'], 'at most $0.12', /lacks a cache rate/],
  [['unknown-model'], '≈ $0.12', /highest prices/],
  [['missing-rate', 'estimated'], '≈ $0.12', /lacks a cache rate.*estimated from the text/],
])('a sum with the caveats %j is shown as %s', (caveats, shown, why) => {
  expect(formatCharge({ dollars: 0.12, caveats })).toBe(shown);
  expect(explainCharge({ dollars: 0.12, caveats })).toMatch(why);
});
