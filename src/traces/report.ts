import { printableJson } from '../text/control-characters.ts';
import { counted } from '../text/counted.ts';
import type { Census } from './census.ts';
import { FINDINGS, type FindingKind } from './findings.ts';
import type { ImportReport, Skipped } from './trace.ts';

export const UNAVAILABLE = 'unavailable';

const MAX_WARNINGS = 10;

const formatInteger = (count: number) => count.toLocaleString('en');
const atLeast = (doubtful: boolean, text: string) => (doubtful ? `at least ${text}` : text);

function costText({ tokens, dollars, unpricedModels, outputIsLowerBound }: Census): string {
  if (!tokens) return UNAVAILABLE;
  const unknown = `price unknown for ${unpricedModels.join(', ')}`;
  if (dollars === null) return unknown;
  const sum = `$${dollars.toFixed(dollars < 1 ? 4 : 2)}`;
  return unpricedModels.length > 0
    ? `at least ${sum}; ${unknown}`
    : atLeast(outputIsLowerBound, sum);
}

/** Puts the census's totals into words, and marks those that are estimates or lower bounds. */
export function totalsOf(census: Census): [label: string, value: string][] {
  const { toolCalls, callsAreLowerBound, readsPerEdit, tokens, estimate, outputIsLowerBound } =
    census;
  const calls = Object.values(toolCalls).reduce((sum, count) => sum + count, 0);
  const estimated = (count?: number) =>
    count === undefined ? UNAVAILABLE : `≈ ${formatInteger(count)}`;
  return [
    ['Calls', atLeast(callsAreLowerBound, formatInteger(calls))],
    ['Reads for each Edit', readsPerEdit === null ? 'no Edits' : readsPerEdit.toFixed(1)],
    ['Input tokens', tokens ? formatInteger(tokens.input) : estimated(estimate?.input)],
    [
      'Output tokens',
      tokens
        ? atLeast(outputIsLowerBound, formatInteger(tokens.output))
        : estimated(estimate?.output),
    ],
    ['Cache reads', tokens ? formatInteger(tokens.cacheRead) : UNAVAILABLE],
    ['Cache writes', tokens ? formatInteger(tokens.cacheWrite) : UNAVAILABLE],
    ['Cost', costText(census)],
  ];
}

/** Returns the census as rows of section, label and value. */
export function rowsOf(census: Census): string[][] {
  return [
    ...Object.entries(census.toolCalls).map(([name, count]) => [
      'Calls by tool',
      name,
      String(count),
    ]),
    ...Object.entries(FINDINGS).map(([kind, { title }]) => [
      'Findings',
      title,
      String(census.findings[kind as FindingKind]?.length ?? UNAVAILABLE),
    ]),
    ...totalsOf(census).map((total) => ['Totals', ...total]),
  ];
}

function describeSkipped({ broken, firstBroken, unknown }: Skipped): string | undefined {
  const parts = [
    ...(broken > 0 ? [`${counted(broken, 'line')} of broken JSON`] : []),
    ...[...unknown]
      .slice(0, 10)
      .map(([type, count]) => `${counted(count, 'line')} of the unknown type “${type}”`),
    ...(unknown.size > 10 ? [`lines of ${unknown.size - 10} more types`] : []),
  ];
  const where = firstBroken ? ` The first break is in ${firstBroken}.` : '';
  return parts.length > 0 ? `Skipped ${parts.join(', ')}.${where}` : undefined;
}

/** Says what was left out of the files that were loaded. */
export function remarksOn({ skipped, warnings }: ImportReport): string[] {
  const excess = warnings.length - MAX_WARNINGS;
  return [
    describeSkipped(skipped) ?? [],
    warnings.slice(0, MAX_WARNINGS),
    excess > 0 ? `The census’s JSON lists ${counted(excess, 'more warning')}.` : [],
  ].flat();
}

export function censusJson(census: Census, { skipped, refused, warnings }: ImportReport): string {
  const skippedLines = [...skipped.unknown.values()].reduce(
    (sum, count) => sum + count,
    skipped.broken,
  );
  return `${printableJson({ ...census, skippedLines, refused, warnings })}\n`;
}
