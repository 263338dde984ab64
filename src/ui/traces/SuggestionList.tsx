import type { Suggestion } from '../../policy/suggest/suggest.ts';
import {
  excerptOf,
  NEVER_SUGGESTED,
  omissionOf,
  partnersOf,
} from '../../policy/suggest/wording.ts';
import { counted } from '../../text/counted.ts';
import { useObserved } from '../observable.ts';
import { Prose } from '../text/Prose.tsx';
import { ticks } from './place.ts';
import { TickedActions } from './TickedActions.tsx';
import type { Outcome } from './trials.ts';
import { useShowMore } from '../controls/use-show-more.tsx';

const PAGE = 8;

function toggle(rule: string): void {
  const { rules } = ticks.state;
  ticks.set({ rules: rules.includes(rule) ? rules.filter((it) => it !== rule) : [...rules, rule] });
}

export function SuggestionList({ outcome, isStale }: { outcome: Outcome; isStale: boolean }) {
  const { suggestions, omitted, promptsBefore } = outcome;
  const { rules } = useObserved(ticks);
  const { shown, showMore } = useShowMore(suggestions, PAGE, 'rules');
  const isTicked = ({ rule }: Suggestion) => rules.includes(rule);
  // A ticked rule stays in view, since it changes the counts.
  const listed = suggestions.filter((it) => shown.includes(it) || isTicked(it));
  return (
    <section className="stack" aria-labelledby="suggested-rules">
      <h2 id="suggested-rules">Suggested rules</h2>
      <p className="muted">
        {suggestions.length > 0
          ? 'Tick a rule to see the prompts that it would have saved.'
          : 'There is nothing to suggest.'}{' '}
        {promptsBefore > 0 && NEVER_SUGGESTED}
      </p>
      <ul className="stack plain-list">
        {listed.map((suggestion) => (
          <Item key={suggestion.rule} suggestion={suggestion} isTicked={isTicked(suggestion)} />
        ))}
      </ul>
      {showMore ?? (omitted > 0 && <p className="muted">{omissionOf(omitted)}</p>)}
      <TickedActions
        rules={suggestions.filter(isTicked).map(({ rule }) => rule)}
        hasSuggestions={suggestions.length > 0}
        isStale={isStale}
      />
    </section>
  );
}

function Item({ suggestion, isTicked }: { suggestion: Suggestion; isTicked: boolean }) {
  const { rule, promptsSaved, examples, admits } = suggestion;
  const partners = partnersOf(suggestion);
  return (
    <li className="panel suggestion">
      <label className="check">
        <input type="checkbox" checked={isTicked} onChange={() => toggle(rule)} />
        <code>{rule}</code>
        <span>saves {counted(promptsSaved, 'prompt')}</span>
      </label>
      <p className="muted">
        <Prose text={[partners, admits.summary].filter(Boolean).join(' ')} />
      </p>
      <details>
        <summary>What it saves, and what else it admits</summary>
        <dl>
          <Calls term="It saves" calls={examples} />
          <Calls term="It also admits" calls={admits.examples} />
        </dl>
      </details>
    </li>
  );
}

function Calls({ term, calls }: { term: string; calls: string[] }) {
  if (calls.length === 0) return null;
  return (
    <div>
      <dt>{term}</dt>
      {calls.map((call) => (
        <dd key={call}>
          <code>{excerptOf(call)}</code>
        </dd>
      ))}
    </div>
  );
}
