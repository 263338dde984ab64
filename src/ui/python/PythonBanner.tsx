import { useEffect, useState } from 'react';
import { useObserved } from '../observable.ts';
import { Prose } from '../text/Prose.tsx';
import { pythonStatus, warmUpPython } from './host.ts';

/** A touch starts Python. If the banner came at once, it would move the button from under the finger. */
const TAP_MS = 500;

export function PythonBanner() {
  const { stage, fraction, problem } = useObserved(pythonStatus);
  const hasStarted = stage !== 'idle';
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    if (!hasStarted) return;
    const timer = setTimeout(() => setIsDue(true), TAP_MS);
    return () => clearTimeout(timer);
  }, [hasStarted]);

  if (!isDue || stage === 'ready') return null;
  if (stage === 'failed') {
    return (
      <div className="banner" data-tone="deny" role="alert">
        <span>
          Python could not start. <Prose text={problem ?? ''} />
        </span>
        <button className="button" onClick={warmUpPython}>
          Retry
        </button>
      </div>
    );
  }
  return (
    <label className="banner" data-tone="custom">
      {stage === 'downloading' ? 'Downloading Python, once' : 'Starting Python'}
      <progress value={fraction} />
    </label>
  );
}
