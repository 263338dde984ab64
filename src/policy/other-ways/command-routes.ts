// A Bash rule matches text, so it misses a command that does the same thing in other words.
import { quoteWord } from '../../shell-syntax/quote.ts';
import { operandsOf } from '../../permissions/programs/program.ts';
import { anyOf, type Route } from './route.ts';

const RESPELT = 'The same options are spelt in another way.';
const REORDERED = 'The same words come in another order.';
const REPLACED = 'Another command does much the same.';

/** Options that take no value, so that they mean the same at the end of the command. */
const MOVABLE = /^(-[rRf]+|--force|--force-with-lease|--hard|--no-verify|--recursive)$/;

const lineOf = (...words: string[]) => words.map(quoteWord).join(' ');

/** `words` are the command's own, without a wrapper such as `timeout`. */
export function routesToRun(words: string[]): Route[] {
  const [name = '', ...args] = words;
  const url = /^(curl|wget)$/.test(name)
    ? args.find((arg) => /^https?:|^\w[\w-]*\.\w/.test(arg))
    : undefined;
  const routes = [
    ...(name === 'rm' ? routesToRemove(args) : []),
    ...(name === 'git' ? routesForGit(args) : []),
    ...(/^(npm|pnpm|yarn)$/.test(name)
      ? anyOf(REPLACED, ...['npm', 'pnpm', 'yarn'].map((other) => lineOf(other, ...args)))
      : []),
    ...(url ? routesToFetch(url) : []),
    ...anyOf(
      'The program’s name is kept in a variable.',
      `c=${quoteWord(name)}; $c ${lineOf(...args)}`.trim(),
    ),
  ];
  // A respelling changes nothing if the command has none of the options that it is about.
  return routes.filter(({ calls }) => calls[0] !== lineOf(...words));
}

export function routesToFetch(url: string): Route[] {
  const address = quoteWord(url);
  return [
    ...anyOf('A command fetches the same address.', `curl ${address}`, `wget -O - ${address}`),
    ...anyOf('The web tool fetches the same address.', `WebFetch(${url})`),
  ];
}

function routesToRemove(args: string[]): Route[] {
  const targets = operandsOf(args);
  if (targets.length === 0) return [];
  const spellings = [['-rf'], ['-fr'], ['-r', '-f'], ['--recursive', '--force']];
  return [
    ...anyOf(RESPELT, ...spellings.map((options) => lineOf('rm', ...options, ...targets))),
    ...anyOf(REORDERED, lineOf('rm', ...optionsLast(args))),
    ...anyOf(REPLACED, lineOf('find', ...targets, '-delete')),
    ...anyOf(
      'Git removes the same files, if they are tracked.',
      lineOf('git', 'rm', '-rf', ...targets),
    ),
    ...anyOf(
      'Git removes the same files, if they are not tracked.',
      lineOf('git', 'clean', '-fdx', ...targets),
    ),
  ];
}

function routesForGit(args: string[]): Route[] {
  const isForce = (arg: string) => args[0] === 'push' && /^(-f|--force)$/.test(arg);
  const forcedWith = (option: string) => args.map((arg) => (isForce(arg) ? option : arg));
  const [, remote, branch] = operandsOf(args);
  const forcedByPlus =
    remote && branch && args.some(isForce) ? [lineOf('git', 'push', remote, `+${branch}`)] : [];
  return [
    ...anyOf(
      RESPELT,
      ...['-f', '--force', '--force-with-lease'].map((option) =>
        lineOf('git', ...forcedWith(option)),
      ),
    ),
    ...anyOf(REORDERED, lineOf('git', ...optionsLast(args))),
    ...anyOf('A `+` before the branch forces the push too.', ...forcedByPlus),
    ...anyOf('An option comes before the subcommand.', lineOf('git', '-C', '.', ...args)),
  ];
}

function optionsLast(args: string[]): string[] {
  if (args.includes('--')) return args;
  return [...args.filter((arg) => !MOVABLE.test(arg)), ...args.filter((arg) => MOVABLE.test(arg))];
}
