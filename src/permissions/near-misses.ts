import type { Decision, PermissionRequest, RuleReference } from './decision.ts';
import { matchesCommand, isExact } from './match/command.ts';
import { coversCall, coversTool, hostOf } from './match/tool.ts';
import { referenceTo, RULE_LISTS, type Rule } from './rule.ts';
import type { Settings } from './settings/settings.ts';

export interface NearMiss {
  rule: RuleReference;
  /** Why the rule did not apply, as a lower-case phrase in which backticks mark code. */
  why: string;
}

const MAX_MISSES = 5;
const OUTRANKED = 'it matches, but something stricter comes first';

const isRule = (reference: RuleReference | undefined, { text, list }: Rule) =>
  reference?.text === text && reference.list === list;

function commandMiss(specifier: string, command: string): string | undefined {
  if (matchesCommand(specifier, command)) return OUTRANKED;
  const stem = specifier.replace(/(:| )?\*.*$/s, '');
  const [program = ''] = stem.split(' ');
  const words = command.split(/\s+/);
  if (!program || !words.some((word) => word.toLowerCase() === program.toLowerCase()))
    return undefined;
  if (matchesCommand(specifier.toLowerCase(), command.toLowerCase())) return 'letter case matters';
  if (words[0] !== program) return `the command starts with \`${words[0]}\`, not \`${program}\``;
  if (command.startsWith(stem)) {
    if (isExact(specifier)) return 'it has no star, so it matches only that exact text';
    return command[stem.length] === ' '
      ? 'the text after its star does not fit'
      : `it matches only where a space, or nothing, follows \`${stem}\``;
  }
  const ruleWords = stem.split(' ');
  // `git add *` is no near miss for `git push`, with which it shares only the program.
  if (!ruleWords.slice(1).some((word) => words.includes(word))) return undefined;
  const position = ruleWords.findIndex((word, index) => word !== words[index]);
  const found = words[position] ? `\`${words[position]}\`` : 'nothing';
  return `the rule has \`${ruleWords[position]}\` where the command has ${found}`;
}

function pathMiss(
  { tool, specifier = '' }: Rule,
  path: string,
  kind: 'read' | 'edit',
): string | undefined {
  const name = specifier
    .split('/')
    .findLast((piece) => /\w/.test(piece))
    ?.replaceAll('*', '');
  if (!name || !path.includes(name)) return undefined;
  if (/^(Write|Glob|Grep|NotebookEdit)$/.test(tool))
    return 'only `Read` and `Edit` rules take a path';
  if (tool === 'Edit' && kind === 'read') return 'it is about changing the file, not reading it';
  if (tool !== 'Read' && tool !== 'Edit') return undefined;
  return /^\/[^/]/.test(specifier)
    ? 'it did not decide: one slash starts from where its settings belong'
    : 'it names a similar path, but did not decide';
}

function missOf(rule: Rule, request: PermissionRequest, { parts }: Decision): string | undefined {
  const { access } = request;
  const { specifier } = rule;
  if (coversTool(rule, request.tool) || coversCall(rule, request)) return OUTRANKED;
  if (specifier === undefined)
    return rule.tool === 'Edit' && request.tool === 'Write'
      ? 'a bare `Edit` does not cover the Write tool'
      : undefined;
  if (access.kind === 'read' || access.kind === 'edit')
    return pathMiss(rule, access.path, access.kind);
  if (access.kind === 'fetch' && rule.tool === 'WebFetch') {
    const [host, domain] = [hostOf(access.url), specifier.replace(/^domain:(\*\.)?/, '')];
    if (host === domain) return 'a star covers subdomains, not the domain itself';
    return host.endsWith(`.${domain}`) ? `a subdomain needs \`domain:*.${domain}\`` : undefined;
  }
  return rule.tool === 'Bash'
    ? parts
        .filter((part) => !isRule(part.rule, rule))
        .map(({ text }) => commandMiss(specifier, text))
        .find(Boolean)
    : undefined;
}

/** Finds the rules that look as if they should have decided a call, and says why they did not. */
export function nearMisses(
  request: PermissionRequest,
  decision: Decision,
  { rules }: Settings,
): NearMiss[] {
  return RULE_LISTS.flatMap((list) => rules[list])
    .filter((rule) => decision.parts.length > 0 || !isRule(decision.rule, rule))
    .flatMap((rule) => {
      const why = missOf(rule, request, decision);
      return why && !(why === OUTRANKED && rule.list === decision.verdict)
        ? { rule: referenceTo(rule), why }
        : [];
    })
    .slice(0, MAX_MISSES);
}
