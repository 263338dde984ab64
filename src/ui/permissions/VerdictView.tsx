import { describeChange } from '../../policy/change/describe.ts';
import { Pill } from '../controls/Pill.tsx';
import { Caveats, Parts, Pipeline, stageRowsOf } from '../decision/DecisionView.tsx';
import { Prose } from '../text/Prose.tsx';
import type { CallResult } from './examine.ts';
import { OtherWaysIn } from './OtherWaysIn.tsx';

export function VerdictView({ result }: { result: CallResult }) {
  if ('problem' in result)
    return (
      <p className="alert" data-tone="ask">
        <Prose text={result.problem} />
      </p>
    );
  const { decision, nearMisses: misses, change, otherWaysIn } = result;
  return (
    <>
      <p className="verdict" role="status" data-verdict={decision.verdict}>
        <Pill tone={decision.verdict} /> <Prose text={decision.summary} />
      </p>
      <Caveats caveats={decision.caveats} />
      {decision.parts.length > 1 && <Parts parts={decision.parts} />}
      <Pipeline rows={stageRowsOf(decision).slice(1)} of={decision.stagesOf} />
      {misses.length > 0 && (
        <div>
          <h3>Near misses</h3>
          <ul className="misses">
            {misses.map(({ rule, why }, index) => (
              <li key={index}>
                <code>{rule.text}</code>{' '}
                <span className="muted">
                  ({rule.list}, {rule.file})
                </span>
                : <Prose text={why} />.
              </li>
            ))}
          </ul>
        </div>
      )}
      <div>
        <h3>The narrowest change that would alter this</h3>
        <p className="narrowest-change">
          <Prose text={describeChange(change).join(' ')} />
        </p>
      </div>
      {otherWaysIn && <OtherWaysIn ways={otherWaysIn} />}
      <p className="muted">Symlinks were not checked, since there are no files here.</p>
    </>
  );
}
