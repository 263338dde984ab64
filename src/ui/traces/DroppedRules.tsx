import { RULE_LISTS, type Rule } from '../../permissions/rule.ts';
import { asCode } from '../../permissions/settings/problem.ts';
import type { Settings } from '../../permissions/settings/settings.ts';
import { counted } from '../../text/counted.ts';
import { Prose } from '../text/Prose.tsx';

const MAX_NAMED = 3;

const rulesOf = ({ rules }: Settings) => RULE_LISTS.flatMap((list) => rules[list]);
const keyOf = ({ list, text }: Rule) => `${list} ${text}`;

/** A draft can be older than the learner's own settings, so using it could undo a later change. */
export function DroppedRules({ own, draft }: { own: Settings; draft: Settings }) {
  const kept = new Set(rulesOf(draft).map(keyOf));
  const dropped = rulesOf(own).filter((rule) => !kept.has(keyOf(rule)));
  if (dropped.length === 0) return null;
  const named = dropped.slice(0, MAX_NAMED).map(({ list, text }) => `${asCode(text)} (${list})`);
  const more = dropped.length > MAX_NAMED ? ', and more' : '';
  return (
    <p className="alert" data-tone="ask">
      <Prose
        text={`This draft lacks ${counted(dropped.length, 'rule')} of yours, which using it would remove: ${named.join(', ')}${more}.`}
      />
    </p>
  );
}
