import { counted } from '../text/counted.ts';
import type { PermissionRequest, Stage } from './decision.ts';
import type { Finding, PolicyContext } from './finding.ts';
import type { PartFinding } from './shell/judge-line.ts';

const OPENINGS = { allow: 'It runs unasked', ask: 'It asks', deny: 'It is denied' };
const ORDER: Stage['name'][] = ['hooks', 'deny', 'ask', 'mode', 'allow'];
const MAX_QUOTE_LENGTH = 60;

export function summaryOf(deciding: PartFinding, parts: PartFinding[]): string {
  const { verdict, reason, text, whole, basis } = deciding;
  const sentence = (rest: string) => `${OPENINGS[verdict]}${rest.replace(/[.\s]*$/, '.')}`;
  if (parts.length <= 1 || basis === 'hook') return sentence(`, because ${reason}`);
  if (verdict === 'allow') return sentence(', because every part of the line is allowed');
  if (whole) return sentence(`, because ${reason}`);
  const quote = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
  return sentence(` because of \`${quote.replaceAll('`', "'")}\`: ${reason}`);
}

/** Returns the stage that settled the call, or undefined if the call is left for the user. */
function stageOf({ basis, rule, verdict }: Finding): Stage['name'] | undefined {
  if (basis === 'hook') return 'hooks';
  if (basis === 'rule') return rule?.list;
  return basis === 'unapproved' && verdict === 'ask' ? undefined : 'mode';
}

export function stagesOf(deciding: Finding, parts: Finding[], context: PolicyContext): Stage[] {
  const { settings, mode, hooksRun = 0, hook } = context;
  const noMatch = (count: number) =>
    count === 0 ? 'none set' : `${count.toLocaleString('en')} checked, none match`;
  const byRules = parts.filter(({ rule }) => rule?.list === 'allow').length;
  const passed: Record<Stage['name'], string> = {
    hooks:
      hooksRun === 0
        ? 'none ran'
        : `${counted(hooksRun, 'hook')} ran${hook ? ` and said ${hook.verdict}` : ', with no verdict'}`,
    deny: noMatch(settings.rules.deny.length),
    ask: noMatch(settings.rules.ask.length),
    mode: `\`${mode}\` does not approve it`,
    allow:
      byRules > 0
        ? `cover ${byRules} of ${parts.length} parts`
        : settings.rules.allow.length > 0
          ? 'none covers it'
          : 'none set',
  };

  const stage = stageOf(deciding);
  const decided = stage ? ORDER.indexOf(stage) : ORDER.length;
  const { rule, reason } = deciding;
  return ORDER.map((name, index) => {
    if (index < decided) return { name, status: 'passed', detail: passed[name] };
    if (index > decided) return { name, status: 'not-reached', detail: '' };
    return { name, status: 'decided', detail: rule ? `\`${rule.text}\` in ${rule.file}` : reason };
  });
}

export function caveatsOf(
  { access }: PermissionRequest,
  { settings, realpath }: PolicyContext,
): string[] {
  const namesFiles = ['read', 'edit', 'command'].includes(access.kind);
  return [
    ...settings.ignored.map((file) => `${file} cannot be read, so none of its rules count.`),
    ...(namesFiles && !realpath
      ? ['Symlinks were not checked, since there are no files here.']
      : []),
  ];
}
