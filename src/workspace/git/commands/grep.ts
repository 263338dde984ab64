import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Options } from '../../../shell-syntax/options.ts';
import type { Matcher } from '../../utilities/regex/matcher.ts';
import type { Subcommand } from '../command.ts';
import { fatal, notModelled } from '../errors.ts';
import { checkNoOptionAfter, parseCount, parseOptions } from '../options.ts';
import { Pathspec } from '../pathspec.ts';
import { matcherFor } from '../regex.ts';
import { Repository } from '../repository.ts';
import { resolveCommit, revisionsAndPaths, type Operands } from '../revisions.ts';
import { decode, isBinary, lines, quotePath, splitLines } from '../text.ts';
import { commitTree, contentOf, MODE, readIndex, type Tree } from '../tree.ts';
import { findUntracked } from '../untracked.ts';
import { readWorktree } from '../worktree.ts';

const OPTIONS = {
  pattern: '-e=',
  extended: '-E --extended-regexp',
  fixed: '-F --fixed-strings',
  perl: '-P --perl-regexp',
  ignoreCase: '-i --ignore-case',
  word: '-w --word-regexp',
  invert: '-v --invert-match',
  skipBinary: '-I',
  cached: '--cached',
  untracked: '--untracked',
  lineNumber: '-n --line-number',
  noName: '-h',
  withMatch: '-l --files-with-matches --name-only',
  withoutMatch: '-L --files-without-match',
  count: '-c --count',
  onlyMatching: '-o --only-matching',
  quiet: '-q --quiet',
  after: '-A= --after-context=',
  before: '-B= --before-context=',
  context: '-C= --context= -NUMBER=',
  ignored: '-r --recursive --no-color',
};

type GrepOptions = Options<keyof typeof OPTIONS>;

const DIALECTS = ['extended', 'fixed', 'perl'] as const;

function matcherOf(patterns: string[], options: GrepOptions): Matcher {
  const [dialect = 'basic', other] = DIALECTS.filter((name) => options.has(name));
  if (other) throw notModelled("more than one of -E, -F and -P in 'git grep'");
  const [ignoreCase, wholeWords] = [options.has('ignoreCase'), options.has('word')];
  return matcherFor(patterns, { dialect, ignoreCase, wholeWords });
}

/** How many lines to show on each side of a match. */
function contextOf(options: GrepOptions) {
  const side = (name: 'before' | 'after') =>
    parseCount(options.value(name) ?? options.value('context')) ?? 0;
  return { before: side('before'), after: side('after') };
}

/** Each group of neighbouring lines that one file adds to the output. */
function matchingLines(
  name: string,
  rows: string[],
  hits: Set<number>,
  matcher: Matcher,
  options: GrepOptions,
): string[] {
  const { before, after } = contextOf(options);
  const shown = new Set<number>();
  for (const hit of hits) {
    const last = Math.min(hit + after, rows.length - 1);
    for (let at = Math.max(hit - before, 0); at <= last; at++) shown.add(at);
  }

  const groups: string[] = [];
  for (const at of shown) {
    const row = rows[at] ?? '';
    const labels = [
      ...(options.has('noName') ? [] : [name]),
      ...(options.has('lineNumber') ? [at + 1] : []),
    ];
    const texts = options.has('onlyMatching')
      ? [...matcher.matches(row)].map(({ start, end }) => row.slice(start, end)).filter(Boolean)
      : [row];
    const printed = lines(texts.map((text) => [...labels, text].join(hits.has(at) ? ':' : '-')));
    groups.push((shown.has(at - 1) ? (groups.pop() ?? '') : '') + printed);
  }
  return groups;
}

function searchFile(
  name: string,
  bytes: Uint8Array,
  matcher: Matcher,
  options: GrepOptions,
): string[] {
  if (isBinary(bytes) && options.has('skipBinary')) return [];
  const rows = splitLines(decode(bytes)).map((row) => row.replace(/\n$/, ''));
  const isHit = (row: string) => matcher.test(row) !== options.has('invert');
  const hits = new Set(rows.flatMap((row, at) => (isHit(row) ? [at] : [])));

  if (options.has('withoutMatch')) return hits.size === 0 ? [`${name}\n`] : [];
  if (hits.size === 0) return [];
  if (options.has('withMatch')) return [`${name}\n`];
  if (options.has('count')) return [`${options.has('noName') ? '' : `${name}:`}${hits.size}\n`];
  if (isBinary(bytes)) return [`Binary file ${name} matches\n`];
  return matchingLines(name, rows, hits, matcher, options);
}

async function currentFiles(repo: Repository, options: GrepOptions): Promise<Tree> {
  const index = await readIndex(repo);
  if (options.has('cached')) return index;
  // With --untracked, git walks the directories as if nothing were tracked.
  return readWorktree(
    repo,
    options.has('untracked') ? findUntracked(repo, new Map()).files : index.keys(),
  );
}

/** Without -e, the first operand is the pattern. A `--` before it only ends the options. */
function splitOperands(options: GrepOptions): { patterns: string[] } & Operands {
  const { operands, afterDashes } = options;
  if (options.has('pattern')) return { patterns: options.values('pattern'), operands, afterDashes };
  if (operands.length > 0)
    return { patterns: operands.slice(0, 1), operands: operands.slice(1), afterDashes };
  const [pattern, ...rest] = afterDashes ?? [];
  if (pattern === undefined) throw fatal('no pattern given');
  const dashes = rest.indexOf('--');
  if (dashes < 0) return { patterns: [pattern], operands: rest };
  return {
    patterns: [pattern],
    operands: rest.slice(0, dashes),
    afterDashes: rest.slice(dashes + 1),
  };
}

/** The sets of files to search, each with what goes in front of its names. */
async function treesToSearch(repo: Repository, options: GrepOptions, names: string[]) {
  if (names.length === 0) return [{ label: '', files: await currentFiles(repo, options) }];
  if (options.has('cached') || options.has('untracked'))
    throw notModelled("a revision with '--cached' or '--untracked'");
  return Promise.all(
    names.map(async (name) => {
      const oid = await resolveCommit(repo, name);
      if (!oid) throw fatal(`unable to resolve revision: ${name}`);
      return { label: `${name}:`, files: await commitTree(repo, oid) };
    }),
  );
}

export const grep: Subcommand = async (invocation) => {
  const options = parseOptions('grep', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  checkNoOptionAfter(options.args, options.operands[0]);
  const { patterns, ...rest } = splitOperands(options);
  const matcher = matcherOf(patterns, options);
  const { revisions } = await revisionsAndPaths(repo, rest);
  const pathspec = Pathspec.belowCwd(repo, allOperands(rest).slice(revisions.length));
  const { before, after } = contextOf(options);
  const listsFiles =
    options.has('withMatch') || options.has('withoutMatch') || options.has('count');
  const hasContext = before + after > 0 && !listsFiles;
  if (options.has('onlyMatching') && (hasContext || options.has('invert'))) {
    throw notModelled("'git grep -o' with context or -v");
  }

  const groups: string[] = [];
  for (const { label, files } of await treesToSearch(
    repo,
    options,
    rest.operands.slice(0, revisions.length),
  )) {
    for (const [path, version] of files) {
      if (!pathspec.matches(path) || version.mode === MODE.symlink) continue;
      const name = label + quotePath(repo.relative(path));
      groups.push(...searchFile(name, await contentOf(repo, version), matcher, options));
    }
  }
  const stdout = options.has('quiet') ? '' : groups.join(hasContext ? '--\n' : '');
  return { stdout, exitCode: Number(groups.length === 0) };
};
