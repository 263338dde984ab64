import type { Expectation } from '../../policy/permission-tests.ts';
import { counted } from '../../text/counted.ts';
import { Pill } from '../controls/Pill.tsx';
import type { CallResult } from './examine.ts';

interface Props extends Expectation {
  /** It is undefined until the call has been judged. */
  result?: CallResult;
  onShow(): void;
  onRemove(): void;
}

export const verdictIn = (result?: CallResult) =>
  result && 'decision' in result ? result.decision.verdict : undefined;

export function ExpectationRow({ line, want, result, onShow, onRemove }: Props) {
  const got = verdictIn(result);
  const ways = (result && 'decision' in result && result.otherWaysIn) || [];
  return (
    <li>
      {result && (
        <Pill tone={want === got ? 'allow' : 'deny'} label={want === got ? 'pass' : 'fail'} />
      )}
      <button className="link-button" onClick={onShow}>
        <code>{line}</code>
      </button>
      <span className="muted">
        want {want}
        {result && want !== got && `, got ${got ?? 'nothing'}`}
        {want === 'deny' && ways.length > 0 && `; ${counted(ways.length, 'other way')} in`}
      </span>
      <button className="link-button" aria-label={`Remove ${line}`} onClick={onRemove}>
        Remove
      </button>
    </li>
  );
}
