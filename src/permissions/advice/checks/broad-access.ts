// Finds the allow rules that open a whole drive, or the whole web.
import { homeOf } from '../../location.ts';
import type { Anchors } from '../../match/path.ts';
import { absolutePath } from '../../resolved-path.ts';
import { fetchExample, fileExample } from '../examples.ts';
import type { Check } from '../finding.ts';
import { isPathRule } from './paths.ts';

const DRIVE_OR_HOMES = /^(\/|(\/mnt)?\/[a-z]|((\/mnt)?\/[a-z])?\/(home|Users))$/;

/** Whether a folder, written from the root or from `~`, is a drive or holds a home directory. */
export function isWholeDrive(folder: string, anchors: Anchors): boolean {
  if (!/^([/~]|[a-z]:)/i.test(folder)) return false;
  const path = absolutePath(folder, anchors);
  return DRIVE_OR_HOMES.test(path) || path === anchors.home || path === homeOf(path);
}

export const checkWholeDrive: Check = (rule, { anchors, settings }) => {
  const { text, tool, list, scope, specifier = '' } = rule;
  if (list !== 'allow') return undefined;
  // `Read(*)` has no specifier either, but it stops at the project.
  const isBare = /^(Read|Edit|Write)$/.test(text);
  const folder = specifier.replace(/^\/\//, '/').replace(/\/\*\*?(\/\*\*?)?$/, '/');
  if (!isBare && !(isPathRule(rule) && /^[/~]\//.test(specifier) && isWholeDrive(folder, anchors)))
    return undefined;

  // The narrower rule would leave out every added directory alike, so one stands for them all.
  const working = ['.', ...settings.directories.slice(0, 1)];
  // Reading in the project needs no rule. In user settings, `/**` would mean `~/.claude`.
  const narrower = scope === 'user' ? 'Edit(./**)' : 'Edit(/**)';
  return {
    kind: 'whole-drive',
    severity: 'warning',
    fault: 'reaches far beyond the project, to your keys and your other work',
    proposal: {
      replacement: tool === 'Read' ? undefined : narrower,
      keeps: working.map((directory) => fileExample(tool, `${directory}/example.txt`)),
      stops: [
        fileExample(tool, isBare ? '~/.ssh/config' : `${folder.replace(/\/$/, '')}/example.txt`),
      ],
    },
  };
};

export const checkAnyWebsite: Check = ({ tool, list, specifier = 'domain:*' }) => {
  if (tool !== 'WebFetch' || list !== 'allow') return undefined;
  const [isAny, ending] = /^domain:\*(?:\.\*|(\.(?:com|org|net|io|dev)))?$/.exec(specifier) ?? [];
  if (!isAny) return undefined;
  return {
    kind: 'any-website',
    severity: 'warning',
    fault: `allows any ${ending ? `\`${ending}\` ` : ''}website, and an address can carry your data out`,
    proposal: { stops: [fetchExample(`example${ending ?? '.com'}`)] },
  };
};
