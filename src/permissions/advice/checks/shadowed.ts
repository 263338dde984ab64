// Finds the rules that can never decide a call, because a rule in a stricter list matches all that
// they do. The weaker rule is turned into a sample, with a placeholder for each star, and the
// stricter one is matched against that.
import { matchesCommand } from '../../match/command.ts';
import { pathRuleFor, startOfOneSlash, type Anchors } from '../../match/path.ts';
import { coversTool } from '../../match/tool.ts';
import { matchesWildcard } from '../../match/wildcard.ts';
import { RULE_LISTS, type Rule } from '../../rule.ts';
import { asCode } from '../../settings/problem.ts';
import { commandExample, examplesOf, type Example } from '../examples.ts';
import type { Check } from '../finding.ts';
import { isPathRule } from './paths.ts';

/** Only another star can match this character. */
const ANYTHING = '\u0001';

function sampleOf(rule: Rule, anchors: Anchors): string {
  const { home, root } = anchors;
  const { specifier = '' } = rule;
  if (rule.tool === 'Bash') return specifier.replace(/:\*$/, ' *').replaceAll('*', ANYTHING);
  if (!isPathRule(rule)) return specifier;
  const [start = ''] = /^(\/\/|[~.]?\/)/.exec(specifier) ?? [];
  const pattern = specifier.slice(start.length);
  // A bare name matches at any depth, which an anchored rule does not.
  const relative = /\/./.test(pattern) ? root : `${root}/${ANYTHING}`;
  const base = { '//': '', '~/': home, '/': startOfOneSlash(rule, anchors) }[start] ?? relative;
  return `${base}/${pattern.replaceAll('**', '*/*').replaceAll('*', ANYTHING)}`;
}

function covers(strict: Rule, rule: Rule, sample: string, anchors: Anchors): boolean {
  if (coversTool(strict, rule.tool)) return true;
  const outer = strict.specifier;
  if (strict.tool !== rule.tool || outer === undefined || rule.specifier === undefined)
    return false;
  if (rule.tool === 'Bash') return matchesCommand(outer, sample);
  if (!isPathRule(rule)) return matchesWildcard(outer, sample);
  return pathRuleFor([strict], rule.tool, sample, anchors) !== undefined;
}

/** An allow rule on a path also approves commands, which a rule on the file tools may not stop. */
function withCommands(example: Example): Example[] {
  const { access } = example.request;
  if (!('path' in access)) return [example];
  return [example, commandExample(`echo ${access.kind === 'read' ? '<' : '>'} ${access.path}`)];
}

export const checkShadowed: Check = (rule, { search, anchors, listsWithExceptions }) => {
  const stricter = RULE_LISTS.slice(0, RULE_LISTS.indexOf(rule.list)).filter(
    (list) => !isPathRule(rule) || !listsWithExceptions.has(list),
  );
  if (stricter.length === 0 || rule.specifier?.startsWith('!')) return undefined;
  const sample = sampleOf(rule, anchors);
  const strict = search
    .near(rule.tool, sample)
    .find((other) => stricter.includes(other.list) && covers(other, rule, sample, anchors));
  if (!strict) return undefined;
  const where = strict.scope === rule.scope ? '' : ` in the ${strict.scope} settings`;
  return {
    kind: 'shadowed',
    severity: rule.list === 'allow' ? 'warning' : 'note',
    fault: `is shadowed: the ${strict.list} rule ${asCode(strict.text)}${where} covers it, and ${strict.list} comes first`,
    proposal: { keeps: examplesOf(rule, anchors).flatMap(withCommands) },
  };
};
