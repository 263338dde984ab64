import { useEffect, useState } from 'react';
import type { Row } from '../../traces/timeline.ts';
import { Segmented } from '../controls/Segmented.tsx';
import { Parts } from '../decision/DecisionView.tsx';
import { useObserved } from '../observable.ts';
import { Output } from '../text/Output.tsx';
import { Prose } from '../text/Prose.tsx';
import { recordedStatusOf } from '../timeline/describe-call.ts';
import { Sequence } from '../timeline/Sequence.tsx';
import { TimelineRow } from '../timeline/TimelineRow.tsx';
import { Matches } from './Matches.tsx';
import { place } from './place.ts';
import type { OpenTrace } from './store.ts';

const VIEWS = [
  { value: 'step', label: 'This step' },
  { value: 'sequence', label: 'Sequence' },
];
const SEQUENCE_ROWS = 14;

/** The current step in full, read from the file on demand. */
export function StepDetail({
  trace: { reader, rows, session },
  index,
}: {
  trace: OpenTrace;
  index?: number;
}) {
  const { view, filter } = useObserved(place);
  const [loaded, setLoaded] = useState<{ index: number; row?: Row; failed?: boolean }>();
  useEffect(() => {
    if (index === undefined) return undefined;
    // A slow read must not replace the row that was asked for after it.
    let isCurrent = true;
    reader.fullRow(index).then(
      (row) => isCurrent && setLoaded({ index, row }),
      () => isCurrent && setLoaded({ index, failed: true }),
    );
    return () => void (isCurrent = false);
  }, [reader, index]);
  const fresh = loaded?.index === index ? loaded : undefined;
  const row = fresh?.row ?? rows[index ?? -1];
  if (!row || index === undefined) return <div />;
  const call = row.kind === 'call' ? row.call : undefined;

  return (
    <div className="replay-detail stack" tabIndex={0} role="group" aria-label="The current step">
      <div>
        <Segmented
          label="View"
          options={VIEWS}
          value={view}
          onChange={(view) => place.set({ view })}
        />
      </div>
      {view === 'sequence' ? (
        <Sequence rows={rows.slice(Math.max(0, index + 1 - SEQUENCE_ROWS), index + 1)} />
      ) : (
        <>
          {fresh?.failed && (
            <p className="alert" data-tone="ask">
              The file has changed since it was opened, so only the start of this step is shown.
            </p>
          )}
          {filter.search && fresh && <Matches row={row} query={filter.search} />}
          {call &&
            (call.decision ? (
              <p className="verdict">
                <Prose text={call.decision.summary} />
              </p>
            ) : (
              <p className="muted">The file does not say who allowed or denied this call.</p>
            ))}
          {call?.decision && call.decision.parts.length > 1 && (
            <Parts parts={call.decision.parts} />
          )}
          <TimelineRow
            row={{ ...row, depth: 0 }}
            root={session.root}
            status={call && recordedStatusOf(call)}
            open
            onSelect={() => undefined}
          />
          {call && (
            <Output
              label="The input"
              language="json"
              text={JSON.stringify(call.input, null, 2) ?? ''}
            />
          )}
        </>
      )}
    </div>
  );
}
