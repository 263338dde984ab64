// The programs that search for files, or inside them.
import {
  each,
  operandsOf,
  splitArguments,
  usedTo,
  type NamedFile,
  type ProgramTable,
} from './program.ts';
import { usesOnly } from './safe-options.ts';

const VALUED = `-e -f -A -B -C -m -g -t -T --regexp --file --include --exclude --exclude-dir
  --exclude-from --glob --type --type-not --max-count --max-depth --context --after-context
  --before-context`;
const GIVES_THE_PATTERN = /^(-[ef]|--regexp$|--file$)/;
const NAMES_A_FILE = /^(-f|--file|--exclude-from)$/;

/**
 * The files that follow a search's pattern, or else `fallback`. Once the pattern has been passed,
 * the value of an option is taken for a file too, as `.env` is in `rg KEY -g .env`.
 */
export function filesSearched(args: string[], fallback?: string): NamedFile[] {
  const { options, operands: rest } = splitArguments(args, VALUED, true);
  const isPatternGiven = options.some(({ flag }) => GIVES_THE_PATTERN.test(flag));
  const paths = operandsOf(rest.slice(isPatternGiven ? 0 : 1));
  if (paths.length === 0 && fallback) paths.push(fallback);
  const lists = options.flatMap(({ flag, value }) => (NAMES_A_FILE.test(flag) && value) || []);
  return usedTo('read', [...paths, ...lists]);
}

const JOINED_NUMBER = /^-[ABCm]\d+$/;
const isRecursive = (args: string[]) => args.some((arg) => /^(-[a-z]*r|--recursive)/i.test(arg));

const FIND_ACTS = /^-(delete|exec|execdir|ok|okdir|fprint0?|fprintf|fls|files0-from)$/;
const FIND_TESTS_A_PATH = /^-([ac]?newer|samefile|i?path|i?wholename|i?lname)$/;

function filesFound(args: string[]): NamedFile[] {
  const firstTest = args.findIndex((arg) => /^[-(!]/.test(arg) && !/^-[HLP]$/.test(arg));
  const roots = operandsOf(firstTest === -1 ? args : args.slice(0, firstTest));
  const tested = args.filter((_, index) => FIND_TESTS_A_PATH.test(args[index - 1] ?? ''));
  return usedTo('read', [...(roots.length > 0 ? roots : ['.']), ...tested]);
}

const findActs = (args: string[]) => args.some((arg) => FIND_ACTS.test(arg));

export const SEARCH_PROGRAMS: ProgramTable = {
  ...each('grep egrep fgrep', {
    takesGlobs: true,
    files: (args) => filesSearched(args, isRecursive(args) ? '.' : undefined),
    isReadOnly: usesOnly({
      flags: `-abchilnoqrsuvwxzEFGHILPRTUVZ --extended-regexp --fixed-strings --basic-regexp
        --perl-regexp --ignore-case --no-ignore-case --word-regexp --line-regexp --null-data
        --no-messages --invert-match --version --help --byte-offset --line-number --line-buffered
        --with-filename --no-filename --only-matching --quiet --silent --text --recursive
        --dereference-recursive --files-without-match --files-with-matches --count --initial-tab
        --null --no-group-separator --binary`,
      numbers: '-mABC --max-count --before-context --after-context --context',
      texts: `-defD --regexp --file --label --binary-files --directories --devices --include
        --exclude --exclude-from --exclude-dir --group-separator --color --colour`,
      also: JOINED_NUMBER,
    }),
  }),
  rg: {
    files: (args) => filesSearched(args, '.'),
    isReadOnly: usesOnly({
      flags: `-achilnoquvwFHLS --ignore-case --smart-case --fixed-strings --word-regexp
        --invert-match --count --files-with-matches --files-without-match --line-number
        --only-matching --heading --no-heading --quiet --column --type-list --hidden --no-ignore
        --text --follow --json --stats --help --version --debug`,
      numbers: '-dmABC --after-context --before-context --context --max-count --max-depth',
      texts: '-efgtT --regexp --glob --type --type-not --color',
      also: JOINED_NUMBER,
    }),
  },
  find: {
    files: filesFound,
    isReadOnly: (args) => !findActs(args),
    obstacle: (args, hasGlob) => (hasGlob || findActs(args) ? 'find-may-act' : undefined),
  },
  // Claude Code does not check which folders these two list.
  ...each('fd fdfind', {
    isReadOnly: usesOnly({
      flags: `-aghipqsFHILV01 --hidden --no-ignore --no-ignore-vcs --case-sensitive --ignore-case
        --glob --regex --fixed-strings --absolute-path --follow --full-path --print0 --quiet
        --strip-cwd-prefix --prune --help --version`,
      numbers: '-dj --max-depth --min-depth --exact-depth --threads --max-results',
      texts: `-ceotES --type --extension --size --changed-within --changed-before --owner --exclude
        --color --search-path --base-directory`,
    }),
  }),
  tree: {
    isReadOnly: usesOnly({
      flags: `-acdfghilnpqrstuvxACDFJNQSUX --dirsfirst --filesfirst --gitignore --prune --noreport
        --du --si --matchdirs --ignore-case --inodes --help --version`,
      numbers: '-L --filelimit',
      texts: '-HIPT --charset --sort --timefmt',
    }),
  },
};
