import { useMemo, useState } from 'react';
import { Column, Columns, Sentence, useHydrated, Verdicts, type VerdictRow } from '#figure';
import type { Rule } from '#src/permissions/rule.ts';
import { useAdvice } from '#src/ui/permissions/advice/use-advice.ts';
import { matches, ruleFrom } from './matches.ts';
import type { Trial } from './trials.ts';

function rowsFor(rule: Rule | undefined, { calls }: Trial): VerdictRow[] {
  return calls.map((text) =>
    rule && matches(rule, text) ? { text, verdict: rule.list } : { text, label: 'no match' },
  );
}

const NO_ADVICE: never[] = [];

/** A suggested rule has its own explanation, so the reviewer loads only for the reader's. */
function useWarning(rule: Rule | undefined, { list, suggestions }: Trial): string | undefined {
  const text = rule?.text ?? '';
  const question = useMemo(() => {
    const project = JSON.stringify({ permissions: { [list]: [text] } });
    return { texts: { project }, root: '/home/user/project', calls: [] };
  }, [list, text]);
  const isOwn = rule && !Object.hasOwn(suggestions, text);
  const { groups, isStale } = useAdvice(question, isOwn ? undefined : NO_ADVICE);
  return isStale ? undefined : groups?.[0]?.warnings[0]?.message;
}

function describe(rule: Rule | undefined, { calls, suggestions }: Trial, warning = ''): string {
  if (!rule)
    return 'That is not a rule yet. Write a tool’s name, and then a pattern in round brackets.';
  const [, explanation] = Object.entries(suggestions).find(([text]) => text === rule.text) ?? [];
  if (explanation) return explanation;
  const count = calls.filter((call) => matches(rule, call)).length;
  return `Your rule matches ${count} of these ${calls.length} calls. ${warning}`;
}

export function RuleMatcher({ trial }: { trial: Trial }) {
  const hydrated = useHydrated();
  const suggestions = Object.keys(trial.suggestions);
  const [typed, setTyped] = useState(suggestions[0] ?? '');
  const rule = ruleFrom(typed.trim(), trial);
  const warning = useWarning(rule, trial);
  return (
    <div className="figure-parts">
      <Columns>
        <Column>
          <label className="figure-heading">
            Type a rule for the <code>{trial.list}</code> list
            <input
              className="field mono"
              value={typed}
              readOnly={!hydrated}
              spellCheck={false}
              autoCapitalize="off"
              autoComplete="off"
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
          <fieldset className="figure-choices" disabled={!hydrated}>
            <legend>Or try one of these</legend>
            {suggestions.map((text) => (
              <button key={text} aria-pressed={text === rule?.text} onClick={() => setTyped(text)}>
                <code>{text}</code>
              </button>
            ))}
          </fieldset>
        </Column>
        <Column title="Calls that the model might make">
          <Verdicts rows={rowsFor(rule, trial)} />
        </Column>
      </Columns>
      <Sentence text={describe(rule, trial, warning)} />
    </div>
  );
}
