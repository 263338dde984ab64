import type { Options } from '../../../shell-syntax/options.ts';
import { letterOf, type Change } from '../changes.ts';
import { fatal, notModelled } from '../errors.ts';
import { parseCount } from '../options.ts';
import type { Repository } from '../repository.ts';
import { lines, quotePath } from '../text.ts';
import { diffFile } from './file-diff.ts';
import { patchOf } from './patch.ts';
import { numStat, shortStat, stat, summary } from './stat.ts';

/** The options that `diff`, `log` and `show` share. */
export const DIFF_OPTIONS = {
  patch: '-p -u --patch',
  noPatch: '-s --no-patch',
  context: '-U= --unified=',
  stat: '--stat',
  shortStat: '--shortstat',
  numStat: '--numstat',
  summary: '--summary',
  nameOnly: '--name-only',
  nameStatus: '--name-status',
  ignored: '--no-color --no-ext-diff -M --find-renames',
};

const PARTS = ['numStat', 'stat', 'shortStat', 'summary', 'patch'] as const;

/** Each of these replaces every other part. */
const SOLE_FORMATS = ['noPatch', 'nameOnly', 'nameStatus'] as const;

export interface DiffStyle {
  parts: ((typeof PARTS)[number] | 'nameOnly' | 'nameStatus')[];
  context?: number;
}

export function diffStyle(
  options: Options<keyof typeof DIFF_OPTIONS>,
  { byDefault }: { byDefault?: 'patch' | 'stat' } = {},
): DiffStyle {
  if (SOLE_FORMATS.filter((name) => options.has(name)).length > 1) {
    throw fatal(
      "options '--name-only', '--name-status', '--check', and '-s' cannot be used together",
    );
  }
  if (options.has('noPatch') && options.has('patch'))
    throw notModelled("giving both '-s' and '-p'");
  if (options.has('noPatch')) return { parts: [] };
  if (options.has('nameOnly')) return { parts: ['nameOnly'] };
  if (options.has('nameStatus')) return { parts: ['nameStatus'] };
  const context = parseCount(options.value('context'));
  const parts = PARTS.filter(
    (part) => options.has(part) || (part === 'patch' && context !== undefined),
  );
  return { parts: parts.length === 0 && byDefault ? [byDefault] : parts, context };
}

function nameStatus(change: Change): string {
  const { path, renamed } = change;
  const source = renamed
    ? `${renamed.similarity}`.padStart(3, '0') + '\t' + quotePath(renamed.from)
    : '';
  return `${letterOf(change)}${source}\t${quotePath(path)}`;
}

/** Rows such as `M<tab>a.txt`, with which `checkout` and `reset` list what is left uncommitted. */
export const changeLetters = (changes: Change[]) => lines(changes.map(nameStatus));

export async function showChanges(
  repo: Repository,
  changes: Change[],
  { parts, context }: DiffStyle,
): Promise<string> {
  if (parts.length === 0) return '';
  if (parts.includes('nameOnly')) return lines(changes.map(({ path }) => quotePath(path)));
  if (parts.includes('nameStatus')) return changeLetters(changes);

  const diffs = await Promise.all(changes.map((change) => diffFile(repo, change, context)));
  const overview = Object.entries({ numStat, stat, shortStat, summary })
    .map(([name, show]) => (parts.some((part) => part === name) ? show(diffs) : ''))
    .join('');
  if (!parts.includes('patch')) return overview;
  const patches = await Promise.all(diffs.map((diff) => patchOf(repo, diff, context)));
  return (overview && `${overview}\n`) + patches.join('');
}
