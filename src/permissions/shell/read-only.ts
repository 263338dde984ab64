import { valuesOf, type Word } from '../../shell-syntax/words.ts';
import type { Command } from './split.ts';
import { unwrap } from './wrappers.ts';

type Check = (args: string[]) => boolean;

const names = (list: string) => new Set(list.split(/\s+/));
const without =
  (option: RegExp): Check =>
  (args) =>
    !args.some((arg) => option.test(arg));
const only =
  (pattern: RegExp): Check =>
  (args) =>
    pattern.test(args.join(' '));
const operands = (args: string[]) => args.filter((arg) => !arg.startsWith('-'));

const ALWAYS_READ_ONLY = names(
  `ls cat echo printf pwd cd head tail grep egrep fgrep wc which type diff cmp comm stat du df file
  cut paste column tr nl tac rev fold expand od hexdump strings basename dirname realpath readlink
  whoami id groups uname uptime nproc ps seq sleep test expr true false jq base64 md5sum sha1sum
  sha256sum`,
);

const GIT_ALWAYS = names(
  `status log diff show blame grep shortlog describe rev-parse rev-list ls-files cat-file merge-base
  for-each-ref`,
);

const listsOnly: Check = (args) =>
  args.some((arg) => /^(-l|--list|--contains|--merged|--no-merged)$/.test(arg)) ||
  args.every((arg) => /^(-[arv]+|--all|--remotes|--verbose|--show-current|--sort=.*)$/.test(arg));

const GIT_SOMETIMES = new Map<string, Check>([
  ['branch', (args) => listsOnly(args) && without(/^(-[dDmMcC]|--delete|--move)$/)(args)],
  ['tag', (args) => listsOnly(args) && without(/^(-d|--delete)$/)(args)],
  ['remote', only(/^(-v|--verbose)?$/)],
  ['stash', only(/^(list|show)\b/)],
  ['worktree', only(/^list\b/)],
  ['config', only(/^--get /)],
  ['reflog', without(/^(expire|delete)$/)],
]);

const READ_ONLY_CHECKS = new Map<string, Check>([
  ['find', without(/^-(delete|exec|execdir|ok|okdir|fprint0?|fprintf|fls)$/)],
  ['sort', without(/^(-[a-zA-Z]*o|--output|--compress-program)/)],
  ['uniq', (args) => operands(args).length === 0],
  ['sed', only(/^-n (\d+(,\d+)?p;?)+( [^-\s]\S*)*$/)],
  ['rg', without(/^(--pre|--hostname-bin|-z$|--search-zip)/)],
  ['tree', without(/^-[a-zA-Z]*o/)],
  ['date', without(/^(-s|--set|\d+$)/)],
  ['hostname', (args) => operands(args).length === 0],
  ['python', only(/^--version$/)],
  ['python3', only(/^--version$/)],
  ['node', only(/^(--version|-v)$/)],
  ['docker', only(/^(ps|images|logs|inspect)\b/)],
  [
    'git',
    ([subcommand = '', ...args]) =>
      without(/^(--output|--ext-diff|--open-files-in-pager|-O)/)(args) &&
      (GIT_ALWAYS.has(subcommand) || (GIT_SOMETIMES.get(subcommand)?.(args) ?? false)),
  ],
]);

/**
 * `xargs` adds arguments that cannot be checked, so only these programs stay read-only after it.
 */
const SAFE_AFTER_XARGS = names('echo printf wc grep head tail');
/** Setting one of these changes what later commands do. */
const POWERFUL_VARIABLES = /^(PATH|IFS|HOME|ENV|CDPATH|PS4|(BASH|LD|DYLD|GIT)_.*)$/;

export function isReadOnly({ assignments, words, hasExtraSyntax }: Command): boolean {
  if (hasExtraSyntax) return false;
  if (words.length === 0) return !assignments.some(({ name }) => POWERFUL_VARIABLES.test(name));
  if (assignments.length > 0 || words.some(({ variable }) => variable)) return false;

  const inner = unwrap(words);
  const [program = '', ...args] = valuesOf(inner);
  if (valuesOf(words.slice(0, -inner.length)).includes('xargs'))
    return SAFE_AFTER_XARGS.has(program);
  // A glob could expand to a file named like an option, such as `-delete`.
  return (
    ALWAYS_READ_ONLY.has(program) ||
    (!hasGlob(inner) && (READ_ONLY_CHECKS.get(program)?.(args) ?? false))
  );
}

const hasGlob = (words: readonly Word[]) => words.some(({ glob }) => glob);

/** Whether `acceptEdits` counts the command as an edit. */
export function isPlainEdit({ assignments, words }: Command): boolean {
  const [program = '', ...args] = valuesOf(words);
  if (assignments.length > 0 || hasGlob(words)) return false;
  if (program === 'cp') return operands(args).length === args.length;
  if (program === 'sed') return /^s(.).*\1.*\1[gipIm\d]*$/.test(operands(args)[0] ?? '');
  return /^(mkdir|touch|rm|rmdir)$/.test(program);
}

/**
 * Whether a rule with a star is too weak to allow this command, which can run others or delete
 * files.
 */
export function needsExactRule([program = '', ...args]: string[]): boolean {
  if (program === 'find') return !READ_ONLY_CHECKS.get('find')?.(args);
  return /^(watch|setsid|ionice|flock)$/.test(program);
}
