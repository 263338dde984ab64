import { counted } from '../../text/counted.ts';
import { onDemand } from '../controls/on-demand.tsx';
import { useObserved } from '../observable.ts';
import { close, traces } from './store.ts';
import './traces.css';

const Viewer = onDemand(() => import('./Viewer.tsx'));
const Overview = onDemand(() => import('./Overview.tsx'));

const MAX_REFUSALS = 10;

/** Shows the trace that is loading or open. When there is none, it shows `children`. */
export function TraceArea({
  firstTab = 'replay',
  children,
}: {
  firstTab?: string;
  children: React.ReactNode;
}) {
  const {
    progress,
    problem,
    sessions = [],
    refused = [],
    remarks = [],
    reader,
    trace,
  } = useObserved(traces);
  return (
    <div className="app stack">
      {problem && (
        <p className="alert" data-tone="deny" role="alert">
          {problem}
        </p>
      )}
      {(refused.length > 0 || remarks.length > 0) && (
        <div className="alert" data-tone="ask" role="status">
          {refused.slice(0, MAX_REFUSALS).map(({ name, why }) => (
            <p key={name}>
              {name} {why}.
            </p>
          ))}
          {refused.length > MAX_REFUSALS && (
            <p>{counted(refused.length - MAX_REFUSALS, 'more file')} could not be loaded.</p>
          )}
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </div>
      )}
      {progress !== undefined ? (
        <div className="frame padded button-row">
          <label className="button-row">
            Reading, in this browser <progress value={progress} />
          </label>
          <button className="button" onClick={close}>
            Cancel
          </button>
        </div>
      ) : trace ? (
        <Viewer
          trace={trace}
          firstTab={firstTab}
          onClose={sessions.length > 1 ? () => traces.set({ trace: undefined }) : close}
        />
      ) : reader && sessions.length > 0 ? (
        <Overview reader={reader} sessions={sessions} />
      ) : (
        children
      )}
    </div>
  );
}
