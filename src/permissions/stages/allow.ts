// The allow stage. A rule for the whole tool, such as `Bash`, or a hook's yes, approves anything that
// gets this far. A rule with a star or a path approves only a subject that has no obstacle, and only
// its own kind: `Bash(cat *)` allows the command in `cat ../notes.txt`, but not the file.
import type { CallContext } from '../context.ts';
import type { Finding } from '../evidence.ts';
import { ruleForCommand, rulesForCall } from '../match/find-rule.ts';
import { yieldsToExactRule } from '../obstacle.ts';
import { stopsAtTheProject, xargsMayRead, xargsMayWrite } from '../quirks.ts';
import type { ResolvedPath } from '../resolved-path.ts';
import type { Rule } from '../rule.ts';
import {
  spellingAfterXargs,
  trustedSpellings,
  typedSpellings,
  unsafeVariable,
} from '../shell/spellings.ts';
import {
  fileToApprove,
  ruleToolFor,
  type CommandSubject,
  type PathSubject,
  type Subject,
} from '../subject.ts';

export function allowStage(subject: Subject, context: CallContext): Finding {
  const { hook, mode, settings, request } = context;
  const onTheCall = rulesForCall(settings.rules.allow, request);
  const rule =
    onTheCall.find((each) => !stopsAtTheProject(each, subject)) ?? findNarrowRule(subject, context);
  if (rule) return { verdict: 'allow', evidence: { code: 'rule', rule } };
  if (hook?.verdict === 'allow' && mode !== 'plan')
    return { verdict: 'allow', evidence: { code: 'hook-said', ...hook } };

  const variable = subject.kind === 'command' && unsafeVariable(subject.command);
  if (variable) return { evidence: { code: 'unsafe-variable', name: variable.name } };
  return { evidence: { code: 'no-rule', checked: settings.rules.allow.length } };
}

function findNarrowRule(subject: Subject, context: CallContext): Rule | undefined {
  if (subject.kind === 'tool' || context.settings.rules.allow.length === 0) return undefined;
  if (subject.kind === 'path') return subject.obstacle ? undefined : findPathRule(subject);

  if (subject.kind === 'command' && !subject.obstacle) {
    const rule = findCommandRule(subject, context);
    if (rule) return rule;
  }
  // A rule with a star never matches a whole line, or `ls *` would allow `ls && rm -r .`.
  if (!yieldsToExactRule(subject.obstacle)) return undefined;
  return ruleForCommand(context.settings.rules.allow, [subject.line.text], 'exact');
}

function findCommandRule({ command, line }: CommandSubject, context: CallContext) {
  const rules = context.settings.rules.allow;
  const isRiskyXargs = xargsMayRead(command, context) || xargsMayWrite(command);
  const afterXargs = isRiskyXargs ? [] : spellingAfterXargs(command);
  return (
    ruleForCommand(rules, [...trustedSpellings(command), ...afterXargs], 'starred') ??
    ruleForCommand(rules, typedSpellings(command, line.text), 'exact')
  );
}

function findPathRule(subject: PathSubject): Rule | undefined {
  const { use, via } = subject;
  const file = fileToApprove(subject);
  const rule = file.rule('allow', ruleToolFor(use));
  return rule ?? (via === 'tool' ? ruleThatLetsEdit(file) : undefined);
}

/** A file tool may read whatever it may edit without being asked. */
function ruleThatLetsEdit(file: ResolvedPath): Rule | undefined {
  const isHeldBack = file.isProtected || file.rule('deny', 'Edit') || file.rule('ask', 'Edit');
  return isHeldBack ? undefined : file.rule('allow', 'Edit');
}
