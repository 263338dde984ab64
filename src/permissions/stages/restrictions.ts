// The deny stage and the ask stage. They match rules in the same way, and no mode gets past either.
import type { CallContext } from '../context.ts';
import type { Finding } from '../evidence.ts';
import { ruleForCall, ruleForCommand, ruleForTool } from '../match/find-rule.ts';
import { deniedInScript } from '../quirks.ts';
import type { Rule } from '../rule.ts';
import { suspectSpellings } from '../shell/spellings.ts';
import { ruleToolFor, type PathSubject, type Subject } from '../subject.ts';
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
  const onTheCall = ruleForCall(rules, context.request);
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

function findPathRestriction(list: List, subject: PathSubject, context: CallContext) {
  const { file, use, via } = subject;
  // An ask rule on a path applies to the file tools, and not to commands.
  if (list === 'ask' && via !== 'tool') return undefined;
  const rule = file.rule(list, ruleToolFor(use));
  const isFileToolEdit = via === 'tool' && use === 'write';
  if (rule || list === 'ask' || !isFileToolEdit) return rule;
  // Edit and Write may not change a file that may not be read. A command still may.
  return file.rule('deny', 'Read') ?? ruleForTool(context.settings.rules.deny, 'Read');
}
