// Asks the engine what some more allow rules would do for the calls that prompt. The stages before
// the allow stage never look at an allow rule, so only that stage is run again.
import type { CallContext } from '../../permissions/context.ts';
import { parseRule, type Rule } from '../../permissions/rule.ts';
import { SETTINGS_FILES } from '../../permissions/settings/scopes.ts';
import type { Settings } from '../../permissions/settings/settings.ts';
import { allowStage } from '../../permissions/stages/allow.ts';
import type { Subject } from '../../permissions/subject.ts';

/** Reads allow rules as if they were in the local settings, where a `/` starts from the project. */
export function asAllowRules(texts: string[]): Rule[] {
  return texts.flatMap((text) => {
    const parts = parseRule(text);
    if (!parts) return [];
    return { ...parts, text, list: 'allow', scope: 'local', file: SETTINGS_FILES.local };
  });
}

export const withAllowRules = (settings: Settings, allow: Rule[]): Settings => ({
  ...settings,
  rules: { ...settings.rules, allow },
});

export class AddedRules {
  readonly #settings: Settings;
  readonly #without = new Map<Rule, AddedRules>();

  constructor(settings: Settings, rules: Rule[]) {
    this.#settings = withAllowRules(settings, rules);
  }

  /** The first of these rules that allows a subject. */
  find(subject: Subject, context: CallContext): Rule | undefined {
    const trial = { ...context, settings: this.#settings };
    // A path answers from the settings that it was resolved under.
    const same =
      subject.kind === 'path' ? { ...subject, file: subject.file.under(trial) } : subject;
    const { evidence } = allowStage(same, trial);
    return evidence.code === 'rule' ? evidence.rule : undefined;
  }

  /** Every one of these rules that allows a subject. */
  findAll(subject: Subject, context: CallContext): string[] {
    const rule = this.find(subject, context);
    return rule ? [rule.text, ...this.#allBut(rule).findAll(subject, context)] : [];
  }

  #allBut(rule: Rule): AddedRules {
    const others =
      this.#without.get(rule) ??
      new AddedRules(
        this.#settings,
        this.#settings.rules.allow.filter((other) => other !== rule),
      );
    this.#without.set(rule, others);
    return others;
  }
}
