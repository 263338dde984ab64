// Finds the Read and Edit rules that are written as a shell would take a path, and not as a rule does.
import { startOfOneSlash } from '../../match/path.ts';
import type { Rule } from '../../rule.ts';
import { neverMatches, severityIfDead, type Check } from '../finding.ts';

export const isPathRule = ({ tool, specifier }: Rule) =>
  (tool === 'Read' || tool === 'Edit') && specifier !== undefined;

const VARIABLE = /^(?:\$\{?([A-Z_]+)\}?|%([A-Z_]+)%)(?=[\\/])/;
const START_FOR_VARIABLE: Record<string, string> = {
  HOME: '~',
  USERPROFILE: '~',
  PWD: '.',
  CLAUDE_PROJECT_DIR: '.',
};

export const checkPath: Check = (rule) => {
  const { tool, specifier = '' } = rule;
  if (!isPathRule(rule) || specifier.startsWith('!')) return undefined;
  const dead = (why: string, instead?: string) =>
    neverMatches(rule, why, instead && `${tool}(${instead})`);

  const [, , unquoted] = /^(["'])(.+)\1$/.exec(specifier) ?? [];
  if (unquoted) return dead('its quotes count as part of the name', unquoted);
  const [variable, posix, windows] = VARIABLE.exec(specifier) ?? [];
  if (variable) {
    const start = START_FOR_VARIABLE[posix ?? windows ?? ''];
    return dead(
      'variables are not expanded in a rule',
      start && start + specifier.slice(variable.length),
    );
  }
  const [drive, letter] = /^\/{0,2}([a-z]):(?=[\\/])/i.exec(specifier) ?? [];
  if (drive) {
    const rest = specifier.slice(drive.length).replaceAll('\\', '/');
    return dead('a drive is written as `//c/`', `//${letter?.toLowerCase()}${rest}`);
  }
  if (/[\w~*.]\\(\w|\*\*)|~\\/.test(specifier))
    return dead('folders are separated by `/`, on Windows too', specifier.replaceAll('\\', '/'));
  if (/(^|\/)\.\.(\/|$)/.test(specifier))
    return dead('a pattern cannot go up with `../`, so start it with `~/` or `//`');
  if (/\{[^{},]*,[^{}]*\}/.test(specifier))
    return dead('braces are not expanded, so each name needs a rule of its own');
  // A comma before a plain word is left alone, since a folder may be named `Acme, Inc`.
  if (/, ?[.*~/]|\|/.test(specifier)) return dead('each path needs a rule of its own');
  if (/^([.~]\/?|\/\/)$/.test(specifier))
    return dead(
      'it needs `/**` to cover what is in the folder',
      `${specifier.replace(/\/$/, '')}/**`,
    );
  return undefined;
};

/** A project is most unlikely to have one of these at its top. */
const SYSTEM_PATH =
  /^\/((etc|root|usr|proc|sys|mnt|Users|Volumes|Library|System|Windows)(\/|$)|home\/[^/]+\/|var\/(lib|run|root|www)\b|private\/(etc|tmp|var)\b)/;

/** A project might have one of these. */
const TOP_LEVEL_PATH = /^\/(home|tmp|var|opt|private)(\/|$)/;

/** These are in `~/.claude`, so a user's rule that starts with one is probably meant. */
const USERS_OWN =
  /^\/(\.credentials|settings|CLAUDE\.md|history|(hooks|agents|skills|commands|plugins|projects|plans|rules|todos)(\/|$))/;

export const checkAnchor: Check = (rule, { anchors, exists }) => {
  const { tool, specifier = '', scope } = rule;
  const [top] = /^\/[^/]+/.exec(specifier) ?? [];
  if (!isPathRule(rule) || !top) return undefined;
  const isUsers = scope === 'user';
  const base = startOfOneSlash(rule, anchors);
  if (exists?.(base + top) || (isUsers && USERS_OWN.test(specifier))) return undefined;

  const isSystemPath = SYSTEM_PATH.test(specifier) || specifier.startsWith(`${anchors.home}/`);
  if (isSystemPath || TOP_LEVEL_PATH.test(specifier))
    return {
      kind: 'one-slash',
      severity: isSystemPath || isUsers ? severityIfDead(rule) : 'warning',
      fault: `starts from ${isUsers ? '`~/.claude`' : 'the project'}, since it has one slash. The filesystem’s root takes two`,
      proposal: { replacement: `${tool}(/${specifier})` },
    };
  if (!isUsers) return undefined;
  return {
    kind: 'one-slash',
    // A pattern that starts with a star does guard what is in that folder.
    severity: top.startsWith('/*') ? 'warning' : severityIfDead(rule),
    fault: 'starts from `~/.claude` and not from the project, since it is in user settings',
    proposal: { replacement: `${tool}(.${specifier})` },
  };
};
