// The words for each piece of evidence. Each is a lower-case phrase that can follow "because".
import { counted } from '../../text/counted.ts';
import type { CallContext } from '../context.ts';
import type { Evidence, PlainCode } from '../evidence.ts';
import type { Switch } from '../settings/settings.ts';
import type { Subject } from '../subject.ts';
import { COMPLICATIONS, OBSTACLES } from './syntax.ts';

const HOOK_VERDICTS = { deny: 'blocked it', ask: 'asked for a prompt', allow: 'approved it' };

export const nameOf = (subject: Subject) => (subject.kind === 'path' ? subject.file.name : 'it');

export function phraseOf(evidence: Evidence, subject: Subject, context: CallContext): string {
  switch (evidence.code) {
    case 'hooks-ran': {
      if (evidence.count === 0) return 'none ran';
      const ran = `${counted(evidence.count, 'hook')} ran`;
      if (!evidence.verdict) return `${ran}, with no verdict`;
      return `${ran} and said ${evidence.verdict}, but the rules come first`;
    }
    case 'hook-said': {
      const said = `a PreToolUse hook ${HOOK_VERDICTS[evidence.verdict]}`;
      return evidence.reason ? `${said}: ${evidence.reason}` : said;
    }
    case 'no-rule':
      if (evidence.checked === 0) return 'none set';
      return `${evidence.checked.toLocaleString('en')} checked, none applies`;
    case 'rule':
      return `${nameOf(subject)} matches the ${evidence.rule.list} rule \`${evidence.rule.text}\``;
    case 'rule-in-script':
      return `the script that it is given matches the deny rule \`${evidence.rule.text}\``;
    case 'switch':
      return `\`${evidence.name}\` in ${evidence.file} ${effectOf(evidence.name, subject)}`;
    case 'obstacle':
      return OBSTACLES[evidence.obstacle](nameOf(subject));
    case 'complication':
      return `a line with ${COMPLICATIONS[evidence.complication]} is not plain enough to run without a rule`;
    case 'unsafe-variable':
      return `no rule matches with \`${evidence.name}=\` in front, and that variable could change what it does`;
    default:
      return plainPhrases(subject, context)[evidence.code];
  }
}

function effectOf(name: Switch, subject: Subject): string {
  if (name === 'denyInsteadOfPrompting') return 'denies whatever would ask';
  const isFileTool = subject.kind === 'path' && subject.via === 'tool';
  return isFileTool
    ? `puts ${nameOf(subject)} out of reach`
    : 'asks about any command that might read outside the working directories';
}

function plainPhrases(subject: Subject, { mode, request }: CallContext): Record<PlainCode, string> {
  const name = nameOf(subject);
  return {
    'critical-removal': `no rule or mode approves removing ${name}`,
    'protected-path': `${name} is a protected path, which no allow rule opens`,
    bypassed: '`bypassPermissions` skips the prompt',
    'plan-needs-user': 'only you can approve a plan',
    'held-for-plan': 'plan mode holds every edit until the plan is approved',
    'needs-no-permission':
      request.access.kind === 'agent'
        ? 'starting a subagent needs no permission; its calls are judged one by one'
        : `${request.tool} needs no permission`,
    'reads-inside': 'it only reads, inside the working directories',
    'reads-opened': 'it only reads, in a folder that has been opened for this session',
    'writes-inside': `${name} is inside the working directories`,
    'read-only': 'it is a read-only command',
    'accepted-edit':
      subject.kind === 'command'
        ? '`acceptEdits` approves simple file commands'
        : '`acceptEdits` approves edits inside the working directories',
    'nothing-more': 'nothing in the line needs approval',
    outside: `${name} is outside the working directories`,
    'not-read-only': 'it is not a read-only command',
    'unsafe-arguments': 'it is not known to be read-only with these arguments',
    'xargs-may-read': '`xargs` could hand it a file that may not be read',
    'not-approved-by-mode': `\`${mode}\` does not approve it`,
    'left-for-user': 'the choice is yours',
    'dont-ask': '`dontAsk` denies whatever would ask',
  };
}
