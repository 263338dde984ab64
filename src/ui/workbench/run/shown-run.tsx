import type { ComponentType } from 'react';
import type { RunRecord } from '../../../course/workbench/record.ts';
import { onDemand } from '../../controls/on-demand.tsx';
import { Prose } from '../../text/Prose.tsx';
import { useWorkbench } from '../context.ts';

export interface RunProps {
  /** Missing until something has run. */
  run?: RunRecord;
}

/** Makes a tab that says which run is on show, and hands that run to a panel loaded on demand. */
export function shownRunIn(load: () => Promise<{ default: ComponentType<RunProps> }>) {
  const Panel = onDemand(load);
  return function ShownRun() {
    const { shown } = useWorkbench();
    return (
      <div className="stack">
        {shown && (
          <p className="muted">
            From <Prose text={shown.origin} />.
          </p>
        )}
        <Panel run={shown?.run} />
      </div>
    );
  };
}
