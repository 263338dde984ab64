import { relative, resolve } from 'pathe';
import { isWithin } from '../paths.ts';
import { fatal, GitError, notModelled } from './errors.ts';
import type { Repository } from './repository.ts';

export interface Pattern {
  /** The pattern as the user typed it. */
  text: string;
  /** The path from the repository's root. The root itself is the empty string. */
  path: string;
  excludes: boolean;
  matches(path: string): boolean;
}

/** Unlike the shell's, git's `*` also matches a slash. */
export function matchesGlob(glob: string): (text: string) => boolean {
  const source = glob.replace(/\*+|\?|\[[^\]\\]+\]|[^\w/]/g, (token) => {
    if (token.startsWith('*')) return '.*';
    if (token === '?') return '.';
    return token.length > 1 ? token.replace(/^\[!/, '[^') : `\\${token}`;
  });
  const pattern = new RegExp(`^${source}$`, 's');
  return (text) => pattern.test(text);
}

/** Turns a path that the user typed into one from the root. `label` starts the error, if any. */
export function pathInRepository(repo: Repository, typed: string, label = ''): string {
  const absolute = resolve(repo.cwd, typed);
  if (!isWithin(repo.root, absolute)) {
    throw fatal(`${label}'${typed}' is outside repository at '${repo.root}'`);
  }
  return relative(repo.root, absolute);
}

export const unknownPathLine = ({ text }: Pick<Pattern, 'text'>) =>
  `error: pathspec '${text}' did not match any file(s) known to git`;

function parsePattern(repo: Repository, text: string): Pattern {
  if (text === '') {
    throw fatal(
      'empty string is not a valid pathspec. please use . instead if you meant to match all paths',
    );
  }
  const [, magic = '', typed = ''] = /^(:[!^/]|:\(exclude\))?(.*)$/s.exec(text) ?? [];
  if (typed.startsWith(':')) throw notModelled(`the pathspec '${text}'`);
  const path = pathInRepository(repo, magic === ':/' ? repo.absolute(typed) : typed, `${text}: `);
  const isGlobMatch = matchesGlob(path);
  // A final slash asks for a directory, so it rules out a file of that name.
  const rulesOutItself =
    typed.endsWith('/') && repo.files.lstat(repo.absolute(path))?.kind === 'file';
  return {
    text,
    path,
    excludes: magic !== '' && magic !== ':/',
    matches: (other) =>
      other === path
        ? !rulesOutItself
        : !path || other.startsWith(`${path}/`) || isGlobMatch(other),
  };
}

/** The paths that a command was given. With none, it matches everything. */
export class Pathspec {
  readonly isEmpty: boolean;
  readonly included: Pattern[];
  readonly #excluded: Pattern[];

  constructor(repo: Repository, texts: string[] = []) {
    const patterns = texts.map((text) => parsePattern(repo, text));
    this.isEmpty = patterns.length === 0;
    this.included = patterns.filter(({ excludes }) => !excludes);
    this.#excluded = patterns.filter(({ excludes }) => excludes);
  }

  /** For a command that keeps to the current directory, unless it is given another path. */
  static belowCwd(repo: Repository, texts: string[]): Pathspec {
    const pathspec = new Pathspec(repo, texts);
    return pathspec.included.length > 0 ? pathspec : new Pathspec(repo, ['.', ...texts]);
  }

  matches(path: string): boolean {
    const matching = (pattern: Pattern) => pattern.matches(path);
    const isIncluded = this.included.length === 0 || this.included.some(matching);
    return isIncluded && !this.#excluded.some(matching);
  }

  select(paths: Iterable<string>): string[] {
    return [...new Set(paths)].filter((path) => this.matches(path));
  }

  unmatched(paths: string[]): Pattern[] {
    return this.included.filter((pattern) => !paths.some(pattern.matches));
  }

  /** Like `select`, but every pattern must match something. */
  selectKnown(paths: string[]): string[] {
    const errors = this.unmatched(paths).map(unknownPathLine);
    if (errors.length > 0) throw new GitError(errors.join('\n'), 1);
    return this.select(paths);
  }
}
