import { useEffect, useState } from 'react';
import { counted } from '../../text/counted.ts';
import { messageOf } from '../../text/error-message.ts';
import type { CallRow } from '../../traces/timeline.ts';
import type { WhatIf } from '../../traces/what-if.ts';
import { Pill } from '../controls/Pill.tsx';
import { Prose } from '../text/Prose.tsx';
import { subjectOf } from '../timeline/describe-call.ts';
import type { OpenTrace } from './store.ts';
import { TrialSettings, useTrialSettings } from './TrialSettings.tsx';

const TYPING_PAUSE_MS = 300;
const MAX_LISTED = 100;

interface Props {
  trace: OpenTrace;
  rowOfCall: ReadonlyMap<string, CallRow>;
  onShow(label: string, ids: string[]): void;
}

export function WhatIfView({ trace: { reader, session }, rowOfCall, onShow }: Props) {
  const { texts, mode } = useTrialSettings();
  const [found, setFound] = useState<WhatIf | string>('Judging the calls…');
  useEffect(() => {
    const timer = setTimeout(
      () =>
        reader.whatIf(texts, mode).then(setFound, (error: unknown) => setFound(messageOf(error))),
      TYPING_PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [reader, texts, mode]);

  const idsOf = (verdict: string) =>
    typeof found === 'string'
      ? []
      : found.stopped.filter((it) => it.verdict === verdict).map(({ id }) => id);
  const [asked, denied] = [idsOf('ask'), idsOf('deny')];
  return (
    <div className="columns">
      <TrialSettings />
      {typeof found === 'string' ? (
        <p className="muted">{found}</p>
      ) : (
        <div className="stack">
          <p className="verdict" role="status">
            {counted(asked.length, 'prompt')}, {counted(denied.length, 'denial')} and{' '}
            {counted(found.allowed, 'call')} allowed
            {found.notModelled > 0 && `; ${found.notModelled} not modelled`}.
          </p>
          <div className="button-row">
            {asked.length > 0 && (
              <button className="button" onClick={() => onShow('Calls that would ask', asked)}>
                Replay the prompts
              </button>
            )}
            {denied.length > 0 && (
              <button
                className="button"
                onClick={() => onShow('Calls that would be denied', denied)}
              >
                Replay the denials
              </button>
            )}
          </div>
          <ul className="stack plain-list parts">
            {found.stopped.slice(0, MAX_LISTED).map(({ id, verdict, summary }) => {
              const call = rowOfCall.get(id)?.call;
              return (
                <li className="panel" key={id}>
                  <code>
                    {call?.name} {call && subjectOf(call, session.root)}
                  </code>
                  <Pill tone={verdict} />
                  <span className="muted">
                    <Prose text={summary} />
                  </span>
                </li>
              );
            })}
          </ul>
          {found.stopped.length > MAX_LISTED && (
            <p className="muted">The first {MAX_LISTED} are listed. The replay has them all.</p>
          )}
        </div>
      )}
    </div>
  );
}
