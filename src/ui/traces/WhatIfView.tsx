import type { Remote } from 'comlink';
import type { StoppedCall } from '../../policy/history/what-if.ts';
import { counted } from '../../text/counted.ts';
import { useObserved } from '../observable.ts';
import { formatInteger } from '../text/numbers.ts';
import { Prose } from '../text/Prose.tsx';
import { HomeField } from './HomeField.tsx';
import { ticks } from './place.ts';
import { StoppedCalls } from './StoppedCalls.tsx';
import { SuggestionList } from './SuggestionList.tsx';
import type { Outcome } from './trials.ts';
import { TrialSettings } from './TrialSettings.tsx';
import { useOutcome } from './use-outcome.ts';
import './what-if.css';
import type { TraceReader } from './worker.ts';

interface Props {
  reader: Remote<TraceReader>;
  /** The index of the one session to judge. Without it, all are judged together. */
  session?: number;
  /** Shows some of the one session's calls in its replay. */
  onShow?(label: string, ids: string[]): void;
  /** Opens the session in which a call was first made. */
  onOpen?(call: StoppedCall): void;
}

export function WhatIfView({ reader, session, onShow, onOpen }: Props) {
  const { outcome, problem, isStale } = useOutcome(reader, useObserved(ticks).rules, session);
  return (
    <div className="columns">
      <div className="stack">
        <TrialSettings />
        {outcome && <HomeField inferred={outcome.inferredHome} />}
      </div>
      {outcome ? (
        <div className="stack outcome" aria-busy={isStale}>
          <Counts outcome={outcome} isStale={isStale} />
          {outcome.doubts.length > 0 && (
            <div className="alert" data-tone="ask" role="status">
              {outcome.doubts.map((doubt) => (
                <p key={doubt}>
                  <Prose text={doubt} />
                </p>
              ))}
            </div>
          )}
          <SuggestionList outcome={outcome} isStale={isStale} />
          <StoppedCalls outcome={outcome} onShow={onShow} onOpen={onOpen} />
        </div>
      ) : (
        <p className="muted" role="status">
          {problem ?? 'Judging the calls…'}
        </p>
      )}
    </div>
  );
}

function Counts({ outcome, isStale }: { outcome: Outcome; isStale: boolean }) {
  const { prompts, promptsBefore, denials, allowed, notModelled } = outcome;
  const saved = promptsBefore - prompts;
  return (
    <div className="outcome-counts" role="status">
      <p className="verdict">
        {counted(prompts, 'prompt')}, {counted(denials, 'denial')} and {counted(allowed, 'call')}{' '}
        allowed
        {notModelled > 0 && `; ${formatInteger(notModelled)} not modelled`}.
      </p>
      {promptsBefore > 0 && (
        <progress aria-hidden data-tone="ask" value={prompts} max={promptsBefore} />
      )}
      <p className="muted">
        {isStale
          ? 'Judging the calls again…'
          : saved > 0
            ? `The ticked rules save ${formatInteger(saved)} of ${counted(promptsBefore, 'prompt')}.`
            : 'These are the counts under the settings as they stand.'}
      </p>
    </div>
  );
}
