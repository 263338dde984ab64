// Matches the path rules, such as `Read(./.env)`. The start of a pattern says which directory it is
// anchored to, and the rest is matched as a line of .gitignore would be.
import { isWithin } from '../../workspace/paths.ts';
import type { Rule } from '../rule.ts';
import { compileGitignore } from './gitignore.ts';

export interface Anchors {
  home: string;
  root: string;
  cwd: string;
  /** The folder of the user's settings, if `CLAUDE_CONFIG_DIR` has moved it from `~/.claude`. */
  configDirectory?: string;
}

type Anchor = 'filesystem' | 'home' | 'settings' | 'current';

interface PathPattern {
  anchor: Anchor;
  negated: boolean;
  /** Text that every matching path contains, which rules out most paths cheaply. */
  literal: string;
  gitignore: string;
  matcher?(relativePath: string): boolean;
}

const PREFIXES: [string, Anchor][] = [
  ['//', 'filesystem'],
  ['~/', 'home'],
  ['/', 'settings'],
];

const patterns = new WeakMap<Rule, PathPattern>();

function patternOf(rule: Rule): PathPattern {
  const known = patterns.get(rule);
  if (known) return known;

  const negated = rule.specifier?.startsWith('!') ?? false;
  const written = rule.specifier?.slice(negated ? 1 : 0) ?? '';
  const [prefix = '', anchor = 'current'] = PREFIXES.find(([it]) => written.startsWith(it)) ?? [];
  const body = written.slice(prefix.length).replace(/^\.?\//, '');
  // Dropping a final `/**` makes the pattern cover the folder itself, as well as what is in it. As
  // in .gitignore, a single name then matches at any depth, unless the pattern is anchored or is an
  // allow rule that ended in `/**`.
  const folder = body.replace(/(?<=.)\/\*\*$/, '');
  const pinned = anchor !== 'current' || (rule.list === 'allow' && folder !== body);
  const pattern = {
    anchor,
    negated,
    literal: /^[\w./-]*/.exec(folder)?.[0].replace(/\/$/, '').toLowerCase() ?? '',
    gitignore: pinned ? `/${folder}` : folder,
  };
  patterns.set(rule, pattern);
  return pattern;
}

/** The directory that a pattern such as `/src/**` starts from, which depends on the rule's file. */
export function startOfOneSlash({ scope }: Rule, { home, root, configDirectory }: Anchors): string {
  return scope === 'user' ? (configDirectory ?? `${home}/.claude`) : root;
}

function basesOf(rule: Rule, anchors: Anchors, added: string[]): string[] {
  const { home, root, cwd } = anchors;
  switch (patternOf(rule).anchor) {
    case 'filesystem':
      return ['/'];
    case 'home':
      return [home];
    case 'settings':
      return [startOfOneSlash(rule, anchors)];
    case 'current':
      // Deny and ask rules are also matched from every working directory, so that neither a `cd`
      // nor an additional directory escapes them.
      return rule.list === 'allow' ? [cwd] : [cwd, root, ...added];
  }
}

function fitsPath(rule: Rule, path: string, anchors: Anchors, added: string[]): boolean {
  const pattern = patternOf(rule);
  if (!path.toLowerCase().includes(pattern.literal)) return false;
  return basesOf(rule, anchors, added).some((base) => {
    if (path === base || !isWithin(base, path)) return false;
    pattern.matcher ??= compileGitignore(pattern.gitignore);
    return pattern.matcher(path.slice(base.length).replace(/^\//, ''));
  });
}

/**
 * Finds a `Tool(path)` rule that covers an absolute path, unless a later `!` rule cancels it.
 * `added` lists the working directories other than the project.
 */
export function pathRuleFor(
  rules: readonly Rule[],
  tool: string,
  path: string,
  anchors: Anchors,
  added: string[] = [],
): Rule | undefined {
  let found: Rule[] = [];
  for (const rule of rules) {
    if (rule.tool !== tool || !rule.specifier || !fitsPath(rule, path, anchors, added)) continue;
    const stands = (earlier: Rule) =>
      earlier.scope !== rule.scope || patternOf(earlier).anchor !== 'current';
    if (patternOf(rule).negated) found = found.filter(stands);
    else found.push(rule);
  }
  return found[0];
}
