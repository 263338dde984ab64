// The subcommands of git that only read, each with its safe options. Nothing may come before the
// subcommand, so `git -C src status` and `git --no-pager log` both ask.
import type { Option } from '../../shell-syntax/arguments.ts';
import { operandsOf, usedTo, type NamedFile, type Program } from './program.ts';
import { usesOnly, type SafeOptions } from './safe-options.ts';
import { filesSearched } from './search.ts';

const STATS = '--stat --numstat --shortstat --name-only --name-status --color --no-color';
const DISPLAY = '--oneline --graph --decorate --no-decorate';
const REFS = '--all --branches --tags --remotes';
const WALK = `--reverse --first-parent --merges --no-merges --abbrev-commit --ancestry-path --source
  --full-history --walk-reflogs`;
const FILTERS = '--since --after --until --before --author';
const FORMAT = '--format --pretty';
const REF_FILTERS = '--points-at --contains --no-contains --sort';

/** A count such as `-5`, and a reversed order such as `--sort=-date`, are safe for any subcommand. */
const COUNT_OR_ORDER = /^(-\d+|--sort=-\w.*)$/;
/** `%G` checks a signature by running another program, and a format with a name of its own might. */
const RISKY_FORMAT =
  /%G|^--(format|pretty)=(?!(oneline|short|medium|full|fuller|reference|raw)$)[\w-]+$/;

/** A name given to `git branch` or `git tag` creates one, unless it is a pattern to list. */
const onlyLists = (names: string[], options: Option[]) =>
  names.length === 0 || options.some(({ flag }) => /^(-l|--list|--(no-)?merged)$/.test(flag));

const noOperands = (operands: string[]) => operands.length === 0;

const SUBCOMMANDS: Record<string, SafeOptions> = {
  status: {
    flags: `-sbv --verbose --short --branch --ahead-behind --no-ahead-behind --porcelain --long
      --ignored --column --no-renames`,
    texts: '-uM --untracked-files --ignore-submodules --find-renames',
  },
  log: {
    flags: `-ps ${DISPLAY} ${REFS} ${WALK} ${STATS} --follow --relative-date --topo-order
      --date-order --left-right --cherry-pick --no-walk --patch --no-patch --no-ext-diff
      --pickaxe-regex`,
    numbers: '-n --max-count --skip',
    texts: `-SG ${FILTERS} --committer --grep --date --diff-filter ${FORMAT}`,
  },
  diff: {
    flags: `-pMCusRlBD ${STATS} --summary --check --cached --staged --word-diff --color-words
      --no-ext-diff --no-renames --find-renames --ignore-all-space --ignore-space-change
      --ignore-blank-lines --ignore-space-at-eol --minimal --patience --histogram --exit-code
      --quiet --binary --full-index --dirstat --function-context --patch-with-stat --pickaxe-regex
      --no-index`,
    numbers: '--abbrev',
    texts: '-SGO --word-diff-regex --diff-filter --diff-algorithm --relative',
  },
  show: {
    flags: `-psm ${DISPLAY} ${STATS} --patch --no-patch --raw --word-diff --color-words
      --no-ext-diff --quiet --abbrev-commit --first-parent`,
    texts: `--word-diff-regex --diff-filter --date ${FORMAT}`,
  },
  blame: {
    flags: `-eflMCnpstw --incremental --root --show-stats --score-debug --show-name --show-number
      --porcelain --line-porcelain --show-email`,
    numbers: '--abbrev',
    texts: '-L --ignore-rev --ignore-revs-file --date',
  },
  grep: {
    flags: `-cEFGhHilLnoPqvw --cached --no-index --untracked --recurse-submodules --invert-match
      --ignore-case --word-regexp --extended-regexp --basic-regexp --fixed-strings --perl-regexp
      --line-number --full-name --files-with-matches --files-without-match --only-matching --count
      --color --break --heading --and --or --not --quiet`,
    numbers: '-ABC --max-depth --context --before-context --after-context --threads',
    texts: '-e',
  },
  branch: {
    flags: `-ailrv --verbose --color --no-color --remotes --all --show-current --column
      --ignore-case --list --merged --no-merged`,
    numbers: '--abbrev',
    texts: REF_FILTERS,
    operands: onlyLists,
  },
  tag: {
    flags: '-il --list --column --no-column --ignore-case',
    numbers: '-n',
    texts: `${REF_FILTERS} --merged --no-merged --format`,
    operands: onlyLists,
  },
  'ls-files': {
    flags: `-cdfikmostuvz --cached --deleted --modified --others --ignored --stage --killed
      --directory --eol --unmerged --exclude-standard --full-name --recurse-submodules
      --error-unmatch --debug`,
    numbers: '--abbrev',
    texts: '-xX --exclude --exclude-from --exclude-per-directory',
  },
  shortlog: {
    flags: `-cens ${REFS} --summary --numbered --email --committer --no-merges`,
    texts: `${FILTERS} --group --format`,
  },
  'rev-parse': {
    flags: `--verify --abbrev-ref --symbolic --symbolic-full-name --show-toplevel --show-cdup
      --show-prefix --git-dir --git-common-dir --absolute-git-dir --is-inside-work-tree
      --is-inside-git-dir --is-bare-repository --is-shallow-repository`,
    texts: '--short',
  },
  'rev-list': {
    flags: `--oneline --graph --count ${REFS} ${WALK}`,
    numbers: '-n --max-count --skip --max-parents --min-parents',
    texts: `${FILTERS} --committer --grep ${FORMAT}`,
  },
  describe: {
    flags: '--tags --contains --dirty --long --exact-match --always --broken',
    numbers: '--abbrev --candidates',
    texts: '--match --exclude',
  },
  'cat-file': { flags: '-tspe --batch-check' },
  'merge-base': { flags: '--all --octopus --is-ancestor --independent --fork-point' },
  'for-each-ref': {
    numbers: '--count',
    texts: `${REF_FILTERS} --merged --no-merged --format`,
  },
  reflog: {
    flags: `${DISPLAY} ${REFS}`,
    numbers: '-n --max-count',
    texts: `${FILTERS} --date --grep`,
    operands: ([first]) => first === undefined || first === 'show',
  },
  remote: { flags: '-v --verbose', operands: noOperands },
  'remote show -n': { operands: (remotes) => remotes.length === 1 },
  'ls-remote': { flags: '-thq --heads --tags --refs --get-url', operands: noOperands },
  'stash list': { flags: `${DISPLAY} ${REFS}`, numbers: '-n --max-count', texts: '--date' },
  'stash show': { flags: `-p ${STATS} --patch --word-diff` },
  'worktree list': { flags: '-v --porcelain --verbose' },
  'config --get': {
    flags: '-z --global --local --system --worktree --bool --int --path --show-origin --show-scope',
    texts: '--default --type',
  },
};

const READ_ONLY = Object.entries(SUBCOMMANDS).map(([name, options]) => ({
  words: name.split(' '),
  isSafe: usesOnly({ ...options, also: COUNT_OR_ORDER }),
}));

function isReadOnly(args: string[]): boolean {
  if (args.some((arg) => RISKY_FORMAT.test(arg))) return false;
  return READ_ONLY.some(
    ({ words, isSafe }) =>
      words.every((word, index) => word === args[index]) && isSafe(args.slice(words.length)),
  );
}

/** Only two subcommands have their paths checked, so `git show HEAD:.env` passes a `Read` denial. */
function files([subcommand, ...args]: string[]): NamedFile[] {
  if (subcommand === 'diff') return usedTo('read', operandsOf(args));
  return subcommand === 'grep' ? filesSearched(args) : [];
}

const directoriesGiven = (args: string[]) => args.filter((_, index) => args[index - 1] === '-C');

export const git: Program = { isReadOnly, files, suspectArguments: directoriesGiven };
