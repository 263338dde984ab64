// Asks the engine what some more allow rules would do for the calls that prompt. The stages before
// the allow stage never look at an allow rule, so only that stage is run again.
import type { CallContext } from '../../permissions/context.ts';
import { ruleFromText, type Rule } from '../../permissions/rule.ts';
import type { Settings } from '../../permissions/settings/settings.ts';
import { allowStage } from '../../permissions/stages/allow.ts';
import type { Subject } from '../../permissions/subject.ts';
import { groupBy } from '../../traces/group.ts';

/** Reads allow rules as if they were in the local settings, where a `/` starts from the project. */
export function asAllowRules(texts: string[]): Rule[] {
  return texts.flatMap((text) => ruleFromText(text, 'allow', 'local') ?? []);
}

export const replacingAllowRules = (settings: Settings, allow: Rule[]): Settings => ({
  ...settings,
  rules: { ...settings.rules, allow },
});

/** A suggested rule can allow only one kind of subject, so the others need not be tried against it. */
function kindAllowedBy({ tool }: Rule): Subject['kind'] {
  if (tool === 'Bash') return 'command';
  return tool === 'Read' || tool === 'Edit' ? 'path' : 'tool';
}

export class AddedRules {
  readonly #ofKind = new Map<Subject['kind'], RuleList>();

  constructor(settings: Settings, added: Rule[]) {
    for (const [kind, rules] of groupBy(added, kindAllowedBy))
      this.#ofKind.set(kind, {
        settings: replacingAllowRules(settings, rules),
        without: new Map(),
      });
  }

  allows(subject: Subject, context: CallContext): boolean {
    const list = this.#ofKind.get(subject.kind);
    return list !== undefined && findRule(list, subject, context) !== undefined;
  }

  /** Every one of these rules that allows a subject. The engine names only one at a time. */
  findAll(subject: Subject, context: CallContext): string[] {
    const found: string[] = [];
    for (let list = this.#ofKind.get(subject.kind); list;) {
      const rule = findRule(list, subject, context);
      if (rule) found.push(rule.text);
      list = rule && without(list, rule);
    }
    return found;
  }
}

/** The engine indexes each list of rules that it meets, so the shorter lists are kept for reuse. */
interface RuleList {
  settings: Settings;
  without: Map<Rule, RuleList>;
}

function without({ settings, without: known }: RuleList, rule: Rule): RuleList | undefined {
  if (settings.rules.allow.length === 1) return undefined;
  const list = known.get(rule) ?? {
    settings: replacingAllowRules(
      settings,
      settings.rules.allow.filter((other) => other !== rule),
    ),
    without: new Map(),
  };
  known.set(rule, list);
  return list;
}

function findRule({ settings }: RuleList, subject: Subject, context: CallContext) {
  const trial = { ...context, settings };
  // A resolved path keeps its own settings, so it has to be given the trial's.
  const same = subject.kind === 'path' ? { ...subject, file: subject.file.under(trial) } : subject;
  const { evidence } = allowStage(same, trial);
  return evidence.code === 'rule' ? evidence.rule : undefined;
}
