import type { Remote } from 'comlink';
import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../text/error-message.ts';
import { useTrialSettings } from './trial-settings.ts';
import type { Outcome, Trial } from './trials.ts';
import type { TraceReader } from './worker.ts';

const TYPING_PAUSE_MS = 300;

interface Answer {
  /** The trial that this answers, which may no longer be the one on screen. */
  trial?: Trial;
  outcome?: Outcome;
  problem?: string;
}

/** Asks the worker what the settings would have done. The last outcome stays until the next comes. */
export function useOutcome(reader: Remote<TraceReader>, ticked: string[], session?: number) {
  const settings = useTrialSettings();
  const trial = useMemo(() => ({ ...settings, session }), [settings, session]);
  const [asked, setAsked] = useState(trial);
  const [answer, setAnswer] = useState<Answer>({});

  useEffect(() => {
    const timer = setTimeout(() => setAsked(trial), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [trial]);

  useEffect(() => {
    let isWanted = true;
    const settle = (result: Answer) => isWanted && setAnswer({ trial: asked, ...result });
    reader.whatIf(asked, ticked).then(
      (outcome) => settle({ outcome }),
      (error: unknown) => settle({ problem: messageOf(error) }),
    );
    return () => void (isWanted = false);
  }, [reader, asked, ticked]);

  return { outcome: answer.outcome, problem: answer.problem, isStale: answer.trial !== trial };
}
