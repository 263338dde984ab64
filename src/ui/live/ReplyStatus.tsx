import { useEffect, useState } from 'react';
import { hostOf, patienceOf, type Draft } from '../../models/anthropic/options.ts';
import { useObserved } from '../observable.ts';
import { live } from './account.ts';
import './live.css';

/** A pause that is shorter than this is normal, and needs no comment. */
const NOTICED_AFTER_SECONDS = 5;

/** The seconds since `draft` last changed, which it does whenever anything arrives. */
function useSilence(draft: Draft): number {
  const [silence, setSilence] = useState({ after: draft, seconds: 0 });
  useEffect(() => {
    const start = Date.now();
    const tick = () =>
      setSilence({ after: draft, seconds: Math.round((Date.now() - start) / 1000) });
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [draft]);
  return silence.after === draft ? silence.seconds : 0;
}

/** Says what a live request is waiting for, and for how long nothing has come. */
export function ReplyStatus({ draft }: { draft: Draft }) {
  const { account } = useObserved(live);
  const seconds = useSilence(draft);
  const doing = {
    queued: 'Waiting for another live request to finish…',
    sent: `Waiting for ${account ? hostOf(account) : 'the model'} to answer…`,
    streaming: 'The model is writing…',
  }[draft.stage];
  const isSilent = account && draft.stage !== 'queued' && seconds >= NOTICED_AFTER_SECONDS;
  return (
    <p className="aside reply-status">
      {doing}
      {isSilent &&
        ` Nothing has come for ${seconds} s. The page gives up at ${patienceOf(account)} s, or you can press Stop.`}
    </p>
  );
}
