import type { CheckResult, Failure } from '../../../course/workbench/check-result.ts';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Prose } from '../../text/Prose.tsx';
import { useSource, useWorkbench } from '../context.ts';
import { EvidenceStack } from './EvidenceStack.tsx';

const MARKS = {
  passed: { tone: 'allow', icon: 'allow', spoken: 'Passed' },
  failed: { tone: 'deny', icon: 'deny', spoken: 'Failed' },
  skipped: { tone: 'setup', icon: 'open', spoken: 'Not run' },
} as const;

export function CheckRow({ result }: { result: CheckResult }) {
  const { store } = useWorkbench();
  const { label, status, failure, run } = result;
  const { tone, icon, spoken } = MARKS[status];

  function inspect(): void {
    store.showRunOf(result);
    store.set({ tab: 'requests' });
  }

  return (
    <li className="stack" data-status={status}>
      <div className="check-heading">
        <span className="pill" data-tone={tone}>
          <Icon name={icon} />
          <span className="sr-only">{spoken}: </span>
        </span>
        <span className="check-label">
          <Prose text={label} />
        </span>
        {run && (
          <button className="link-button" aria-label={`See the run: ${label}`} onClick={inspect}>
            See the run
          </button>
        )}
      </div>
      {failure && <Explanation failure={failure} />}
    </li>
  );
}

function Explanation({ failure: { says, line, evidence } }: { failure: Failure }) {
  const { store, checked } = useWorkbench();
  const isCurrent = useSource() === checked?.source;
  return (
    <>
      <p>
        <Prose text={says} />
      </p>
      {line !== undefined && (
        <div className="button-row">
          <Button unavailable={!isCurrent} onClick={() => store.goToLine(line)}>
            Go to line {line}
          </Button>
        </div>
      )}
      {evidence.length > 0 && <EvidenceStack evidence={evidence} />}
    </>
  );
}
