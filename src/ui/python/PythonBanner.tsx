import { useObserved } from '../observable.ts';
import { Prose } from '../text/Prose.tsx';
import { pythonStatus, warmUpPython } from './host.ts';

export function PythonBanner() {
  const { stage, fraction, problem } = useObserved(pythonStatus);
  if (stage === 'idle' || stage === 'ready') return null;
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
