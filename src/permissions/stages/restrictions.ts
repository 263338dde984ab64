// The deny stage and the ask stage. They match rules in the same way, and no mode gets past either.
import type { CallContext } from '../context.ts';
import type { Finding } from '../evidence.ts';
import { ruleForCommand, ruleForTool, rulesForCall } from '../match/find-rule.ts';
import { deniedInScript } from '../quirks.ts';
import type { Rule } from '../rule.ts';
import { suspectSpellings } from '../shell/spellings.ts';
import { reveals, ruleToolFor, type PathSubject, type Subject } from '../subject.ts';
import { blockedByFence, questionedByFence } from './fence.ts';

type List = 'deny' | 'ask';

export function denyStage(subject: Subject, context: CallContext): Finding {
  const rule = findRestriction('deny', subject, context);
  if (rule) return { verdict: 'deny', evidence: { code: 'rule', rule } };
  const fence = blockedByFence(subject, context);
  if (fence) return { verdict: 'deny', evidence: fence };
  return { evidence: { code: 'no-rule', checked: context.settings.rules.deny.length } };
}

export function askStage(subject: Subject, context: CallContext): Finding {
  const { hook, settings } = context;
  const rule = findRestriction('ask', subject, context);
  if (rule) return { verdict: 'ask', evidence: { code: 'rule', rule } };
  if (hook?.verdict === 'ask') return { verdict: 'ask', evidence: { code: 'hook-said', ...hook } };

  const inScript = subject.kind === 'command' && deniedInScript(subject.command, context);
  if (inScript) return { verdict: 'ask', evidence: { code: 'rule-in-script', rule: inScript } };
  const fence = questionedByFence(subject, context);
  if (fence) return { verdict: 'ask', evidence: fence };
  return { evidence: { code: 'no-rule', checked: settings.rules.ask.length } };
}

function findRestriction(list: List, subject: Subject, context: CallContext): Rule | undefined {
  const rules = context.settings.rules[list];
  if (rules.length === 0) return undefined;
  const [onTheCall] = rulesForCall(rules, context.request);
  if (onTheCall) return onTheCall;
  switch (subject.kind) {
    case 'command':
      return ruleForCommand(rules, suspectSpellings(subject.command));
    case 'line':
      return ruleForCommand(rules, [subject.line.text]);
    case 'path':
      return findPathRestriction(list, subject, context);
    case 'tool':
      return undefined;
  }
}

function findPathRestriction(list: List, subject: PathSubject, { settings }: CallContext) {
  const { file, use, via, obstacle } = subject;
  // An ask rule on a path applies to the file tools, and not to commands.
  if (list === 'ask') return via === 'tool' ? file.rule('ask', ruleToolFor(use)) : undefined;
  // `rm gen/*` asks, but is not denied by `Edit(gen/**)`, since Claude Code does not expand it.
  if (obstacle === 'path-wildcard') return undefined;

  const onChanging = use === 'read' || use === 'copy' ? undefined : file.rule('deny', 'Edit');
  const onReading = reveals(use) ? file.rule('deny', 'Read') : undefined;
  // Denying the whole Read tool also stops Edit and Write, though not Grep or `cat`.
  const isEditTool = via === 'tool' && use === 'edit';
  const onAllReading = isEditTool ? ruleForTool(settings.rules.deny, 'Read') : undefined;
  return onChanging ?? onReading ?? onAllReading;
}
